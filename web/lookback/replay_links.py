"""A record as the fragment of a link."""

from game.formats.link_codes import MAX_CODE, MAX_TEXT, packed, unpacked
from game.record import Record


def fragment_of(record: Record) -> str | None:
    """The link from its `#` on, or None if the game is too long for one."""
    text = record.dumps().encode()
    code = packed(text)
    return f"#replay={code}" if len(text) <= MAX_TEXT and len(code) <= MAX_CODE else None


def read(fragment: str) -> bytes:
    """The record's JSON in a fragment. It raises `BadLink`."""
    return unpacked("replay", fragment)
