"""Data as a code in a link's fragment, which browsers send to no server."""

import re
import zlib
from base64 import b32decode, b32encode
from typing import Literal

from game.formats.pasted_links import as_sent

MAX_TEXT = 250_000
"""Some 18,000 moves. No link is inflated further, whatever it holds."""
MAX_CODE = 60_000


class BadLink(ValueError):
    def __init__(self, reason: Literal["cut_off", "too_large"]) -> None:
        super().__init__(reason)
        self.reason = reason


def packed(text: bytes) -> str:
    """Return the code for a text."""
    # Chat apps take _ and * for emphasis, and drop a final - or =. Base 32 has none of them.
    return b32encode(zlib.compress(text, 9)).decode().rstrip("=").lower()


def unpacked(word: str, fragment: str) -> bytes:
    """Return the text in `word=CODE`, whatever a chat app has escaped or added after it."""
    sent = as_sent(fragment[: 5 * MAX_CODE]).replace(" ", "").lower()
    found = re.search(f"{word}=([a-z2-7]*)", sent)
    code = found[1] if found else ""
    if len(code) > MAX_CODE:
        raise BadLink("too_large")
    inflater = zlib.decompressobj()
    try:
        deflated = b32decode(code + "a" * (-len(code) % 8), casefold=True)
        text = inflater.decompress(deflated, MAX_TEXT + 1)
    except zlib.error:
        raise BadLink("cut_off") from None
    if len(text) > MAX_TEXT:
        raise BadLink("too_large")
    if not inflater.eof:
        raise BadLink("cut_off")
    return text
