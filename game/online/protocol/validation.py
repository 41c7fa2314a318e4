"""The types of value that messages and saves share, and the error for one that is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from game.errors import FormatError
from game.formats.codec import matching
from game.moves import Move

Count = Annotated[int, lambda number: number >= 0]
Hex = Annotated[str, matching("[0-9a-f]{64}")]
"""32 bytes: a key, a digest, a secret or a share of one."""
Signature = Annotated[str, matching("[0-9a-f]{128}")]
Notation = Annotated[str, lambda text: str(Move.parse(text)) == text]


class ProtocolError(ValueError):
    """A peer's message, or a save, that is not as the protocol says."""


def require(condition: object, fault: str) -> None:
    """Refuse what a peer sent, unless the condition holds."""
    if not condition:
        raise ProtocolError(fault)


@contextmanager
def reading() -> Iterator[None]:
    """Turn the codec's error into ours, in whatever reads a message or a save."""
    try:
        yield
    except FormatError as error:
        raise ProtocolError(str(error)) from None
