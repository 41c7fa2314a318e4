"""What every link between browsers offers, and whom it tells."""

import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import Literal, Protocol

from web.online.servers import Servers

PIECE = 16_000
"""Longer messages are not safe in every browser, and Trystero lets shorter ones overtake them."""
MAX_TEXT = 256_000
NO_PATH_SECONDS = 8
"""Browsers take up to 30 s to give up on a connection. We say so sooner, while they try on."""

Trouble = Literal["no_relay", "no_path"]

_FINGERPRINT = re.compile(r"^a=fingerprint:(.+?)\s*$", re.MULTILINE)
_MORE, _LAST = "+", "."
_numbers = count(1)


class Peer:
    """One connection to another browser. It carries ASCII texts, whole and in order.

    `descriptions` are the offer and the answer that made it.
    """

    def __init__(self, descriptions: Iterable[str], post: Callable[[str], object]) -> None:
        self.name = f"peer-{next(_numbers)}"
        ends = "\n".join(descriptions)
        self.binding = " ".join(sorted(_FINGERPRINT.findall(ends.lower())))
        """The same at both ends of this connection, and of no other."""
        self._post = post
        self._heard: str | None = ""

    def send(self, text: str) -> None:
        """Send if the connection is still open. Nothing says whether it arrived."""
        for start in range(0, len(text), PIECE):
            mark = _MORE if start + PIECE < len(text) else _LAST
            self._post(mark + text[start : start + PIECE])

    def hear(self, piece: object) -> str | None:
        """Take a piece, and return the text if that completes one that is not too long."""
        if not isinstance(piece, str):
            return None
        if self._heard is not None:
            self._heard += piece[1:]
            if len(self._heard) > MAX_TEXT:
                self._heard = None
        if piece.startswith(_MORE):
            return None
        text, self._heard = self._heard, ""
        return text


class Listener(Protocol):
    """Hears what happens on a link."""

    def opened(self, peer: Peer) -> None: ...

    def received(self, peer: Peer, text: str) -> None: ...

    def closed(self, peer: Peer) -> None: ...


class Link(Protocol):
    """Finds other browsers, and hands its listener a `Peer` for each."""

    trouble: Trouble | None

    def use(self, network: Servers) -> None:
        """Make connections through these servers from now on."""
