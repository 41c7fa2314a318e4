"""Signatures, which the page supplies, and the digests that are signed or committed to."""

from hashlib import sha256
from typing import Protocol

from game.formats.codec import write


class Keys(Protocol):
    """This browser's key pair. Keys are 32 bytes and signatures 64, in lower-case hex."""

    @property
    def public(self) -> str:
        """The key that others know this browser by."""

    def sign(self, digest: str) -> str:
        """Sign 32 bytes, given in hex."""

    def verify(self, public: str, digest: str, signature: str) -> bool:
        """Tell whether a signature is good. It never raises, even for a key off the curve."""

    def derive(self, digest: str) -> str:
        """Return 32 bytes that only this key's holder can work out, the same every time."""


def digest(purpose: str, *parts: object) -> str:
    """Hash values for one purpose, so that what is signed for one cannot serve another."""
    return sha256(write(["empty hand", purpose, *parts]).encode()).hexdigest()
