"""What the transport needs from a browser, and whom it tells of what arrives."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

KIND = 24_183
"""Ephemeral, and the same for all our events, so that a relay's owner can tell them."""


class Topic(NamedTuple):
    """What a page listens to on a relay: a kind of Nostr event, and the value of its `x` tag."""

    kind: int
    tag: str


class RelayEvent(NamedTuple):
    """A Nostr event, before it is dated and signed."""

    kind: int
    tags: tuple[str, ...]
    content: str


class Sockets(Protocol):
    """One socket a relay. What comes of each call is told to the `RelayPool`, later."""

    def open(self, url: str) -> None: ...

    def close(self, url: str) -> None:
        """Close a socket, and tell nothing more of it."""

    def subscribe(self, url: str, topics: Collection[Topic]) -> None:
        """Listen to these topics, in place of any before."""

    def probe(self, url: str) -> None:
        """Ask something that costs the relay nothing, to hear whether it still answers."""

    def publish(self, url: str, event: RelayEvent) -> None: ...


class Cipher(Protocol):
    """Authenticated encryption: NIP-44. Keys are 32 bytes in hex."""

    def encrypt(self, key: str, text: str) -> str:
        """Return a text with no spaces in it."""

    def decrypt(self, key: str, sealed: str) -> str | None:
        """Return None unless it was encrypted with this key."""


class Identity(Protocol):
    """This browser's key pair, as far as encryption needs it."""

    @property
    def public(self) -> str: ...

    def shared_key(self, public: str) -> str | None:
        """Return the key that only we and the owner of `public` know; None if it is no key."""


class Channel(Protocol):
    """A WebRTC connection and its data channel. What comes of it is told to the `PeerManager`."""

    def accept(self, answer: str) -> None:
        """Take the answer to our offer."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """Close it, and tell nothing more of it."""


class Channels(Protocol):
    """The browser's WebRTC."""

    @property
    def available(self) -> bool: ...

    def open(self, offer: str | None) -> Channel | None:
        """Answer an offer, or make one. None if the browser refuses."""


class Listener(Protocol):
    """Hears of connections. Each carries ASCII texts of one line, whole, once and in order."""

    def opened(self, peer: str, binding: str) -> None:
        """`binding` is the same at both ends of this connection, and of no other."""

    def received(self, peer: str, text: str) -> None: ...

    def rerouted(self, peer: str, round_trip: float | None) -> None:
        """The connection goes through a relay with this round trip, or, if None, by a channel."""

    def closed(self, peer: str) -> None: ...
