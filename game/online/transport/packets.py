"""What pages say to each other through relays, and its form in an event.

None of this may change but by a new field with a default: pages must reach each other before
they can learn that their protocols differ.
"""

import zlib
from base64 import b64decode, b64encode
from typing import Annotated, Any, NamedTuple

from game.errors import FormatError
from game.formats.codec import at_most, matching, parse, read, write
from game.online.transport.encrypted_topic import derive

MAX_HEADER = 4000
MAX_PACKET = 32_000

PageId = Annotated[str, matching("[0-9a-f]{16}")]
"""Random, and new whenever a table is opened."""
PublicKey = Annotated[str, matching("[0-9a-f]{64}")]
Unsigned = Annotated[int, lambda number: number >= 0]


class Call(NamedTuple):
    """To all who hold the link: I am here, and look for the host, for my guests or for voters."""

    key: PublicKey
    page: PageId
    hosting: bool = False
    electing: bool = False


class Label(NamedTuple):
    """The first part of an event, which all who hold the link can read. A packet a page follows."""

    key: PublicKey
    page: PageId
    to: Annotated[tuple[PageId, ...], at_most(64)]


class Packet(NamedTuple):
    """A segment of a stream, encrypted between two keys."""

    sender: PageId
    receiver: PageId
    generation: Unsigned = 0
    """Counts the streams between these two pages."""
    start: Unsigned = 0
    received: Unsigned = 0
    stamp: Unsigned = 0
    echo: Unsigned | None = None
    """The last stamp heard, plus the time since: the receiver's clock less a round trip."""
    relays: Annotated[tuple[str, ...], at_most(32)] = ()
    """Where the sender listens, as `relay_name` gives them."""
    asking: bool = False
    """Something is lost: answer at once, by relay, with all that I have not confirmed."""
    webrtc: bool = True
    segment: str = ""


def relay_name(url: str) -> str:
    """Return a short name for a relay."""
    return derive("relay", url)[:4]


def read_header(kind: Any, text: str | None) -> Any:
    """Return the `Call` or `Label` in a text, or None."""
    try:
        return read(kind, parse(text or "", MAX_HEADER), allow_others=True)
    except FormatError:
        return None


def deflate(packet: Packet) -> str:
    """Write a packet as short as it can be: a step of the game is mostly the one before it."""
    text = f"{write(packet._replace(segment=''))}\n{packet.segment}"
    return b64encode(zlib.compress(text.encode())).decode()


def inflate(text: str | None) -> Packet | None:
    """Undo `deflate`; None if it is no packet."""
    try:
        plain = zlib.decompressobj().decompress(b64decode(text or ""), MAX_PACKET).decode()
    except (ValueError, zlib.error):
        return None
    header, _, segment = plain.partition("\n")
    packet: Packet | None = read_header(Packet, header)
    return packet and packet._replace(segment=segment)
