"""Long texts on a bare data channel. This form is fixed: any two releases must agree on it."""

from collections.abc import Iterator

PIECE = 16_000
"""Longer messages are not safe in every browser."""
MAX_TEXT = 256_000
_MORE, _LAST = "+", "."


def pieces(text: str) -> Iterator[str]:
    for start in range(0, len(text), PIECE):
        yield (_MORE if start + PIECE < len(text) else _LAST) + text[start : start + PIECE]


class Assembler:
    """Puts one channel's pieces together again."""

    def __init__(self) -> None:
        self._heard: str | None = ""

    def take(self, piece: str) -> str | None:
        """Return the text, if this piece completes one that is not too long."""
        if self._heard is not None:
            self._heard += piece[1:]
            if len(self._heard) > MAX_TEXT:
                self._heard = None
        if piece.startswith(_MORE):
            return None
        text, self._heard = self._heard, ""
        return text
