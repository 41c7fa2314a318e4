"""A record as the fragment of a link, which browsers send to no server."""

import re
import zlib
from base64 import b32decode, b32encode
from typing import Literal

from game.formats.pasted_links import as_sent
from game.record import Record

MAX_TEXT = 250_000
"""Some 18,000 moves. No link is inflated further, whatever it holds."""
MAX_CODE = 60_000

# Chat apps take _ and * for emphasis, and drop a final - or =. Base 32 has none of them.
_FRAGMENT = re.compile("replay=([a-z2-7]*)")


class BadLink(ValueError):
    def __init__(self, reason: Literal["cut_off", "too_large"]) -> None:
        super().__init__(reason)
        self.reason = reason


def fragment_of(record: Record) -> str | None:
    """The link from its `#` on, or None if the game is too long for one."""
    text = record.dumps().encode()
    code = b32encode(zlib.compress(text, 9)).decode().rstrip("=").lower()
    return f"#replay={code}" if len(text) <= MAX_TEXT and len(code) <= MAX_CODE else None


def read(fragment: str) -> bytes:
    """The record's JSON in a fragment, whatever a chat app has escaped or added after it."""
    found = _FRAGMENT.search(as_sent(fragment[: 5 * MAX_CODE]).replace(" ", "").lower())
    code = found[1] if found else ""
    if len(code) > MAX_CODE:
        raise BadLink("too_large")
    inflater = zlib.decompressobj()
    try:
        packed = b32decode(code + "a" * (-len(code) % 8), casefold=True)
        text = inflater.decompress(packed, MAX_TEXT + 1)
    except zlib.error:
        raise BadLink("cut_off") from None
    if len(text) > MAX_TEXT:
        raise BadLink("too_large")
    if not inflater.eof:
        raise BadLink("cut_off")
    return text
