"""An offer, an answer or other text as a short code, for a link, a QR code or the clipboard."""

import re
import zlib
from contextlib import suppress
from typing import Literal, NamedTuple

from game.formats.pasted_links import as_sent

SignalKind = Literal["offer", "answer"]

MAX_CODE = 4000
MAX_TEXT = 8000
TICKET_LENGTH = 8
_MAX_PASTED = 2 * MAX_CODE

# What browsers write in every description. It is part of the format: never change it.
_COMMON = (
    b"o=mozilla...THIS_IS_SDPARTA-99.0 a=sendrecv\r\na=end-of-candidates\r\n UDP "
    b"a=max-message-size:1073741823\r\n typ relay raddr  typ srflx raddr 0.0.0.0 rport 0 "
    b"v=0\r\no=-  2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n"
    b"a=extmap-allow-mixed\r\na=msid-semantic: WMS\r\n"
    b"m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n"
    b"a=candidate: 1 udp 2113937151 192.168..local  typ host generation 0 network-id 1 "
    b"network-cost 999\r\na=ice-ufrag:\r\na=ice-pwd:\r\na=ice-options:trickle\r\n"
    b"a=fingerprint:sha-256 \r\na=setup:active\r\na=setup:actpass\r\na=mid:0\r\n"
    b"a=sctp-port:5000\r\na=max-message-size:262144\r\n"
)
# Browsers only ever dial out by TCP, so two of them never meet that way.
_TCP_CANDIDATE = re.compile(r"^a=candidate:\S+ \d+ tcp .*\n", re.IGNORECASE | re.MULTILINE)
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CODE = re.compile("[0-9A-Za-z]+")
_FINGERPRINT = re.compile(r"^a=fingerprint:(.+?)\s*$", re.MULTILINE)


class BadCode(ValueError):
    """A code that is cut off, altered, or of the other kind."""


class Signal(NamedTuple):
    """A session description, and the ticket that pairs an answer with its offer."""

    kind: SignalKind
    ticket: str
    sdp: str

    def code(self) -> str:
        return pack(f"{self.kind[0]}{self.ticket}{_TCP_CANDIDATE.sub('', self.sdp)}")


def read_signal(text: str, kind: SignalKind) -> Signal:
    """Read a code, or a link or a message that holds one, however a chat app has wrapped it."""
    sent = as_sent(text[-_MAX_PASTED:])
    # A space may stand between the code and a word, or where a field has dropped a line break.
    for code in _CODE.findall(f"{sent} {sent.replace(' ', '')}"):
        with suppress(BadCode):
            if (plain := unpack(code)).startswith(kind[0]):
                return Signal(kind, plain[1 : 1 + TICKET_LENGTH], plain[1 + TICKET_LENGTH :])
    raise BadCode


def binding(*descriptions: str) -> str:
    """A text that is the same at both ends of the connection that these made, and of no other."""
    return " ".join(sorted(_FINGERPRINT.findall("\n".join(descriptions).lower())))


def pack(text: str) -> str:
    """Compress text into letters and digits, which chat apps leave alone."""
    packer = zlib.compressobj(9, zdict=_COMMON)
    number = int.from_bytes(packer.compress(text.encode()) + packer.flush(), "little")
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(digits)


def unpack(code: str) -> str:
    """Undo `pack`."""
    if len(code) > MAX_CODE or not _CODE.fullmatch(code):
        raise BadCode
    number = 0
    for digit in reversed(code):
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    unpacker = zlib.decompressobj(zdict=_COMMON)
    try:
        text = unpacker.decompress(number.to_bytes(MAX_CODE, "little"), MAX_TEXT).decode()
    except (UnicodeDecodeError, zlib.error):
        raise BadCode from None
    if not unpacker.eof:
        raise BadCode
    return text
