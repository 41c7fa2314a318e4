"""A puzzle's name, such as `2-9f2c41d0`: its level and its seed. A link holds nothing more."""

import re

from game.formats.pasted_links import as_sent
from web.storage.puzzle_progress import NAME

DAILY_LEVEL = 2

_LINK = re.compile(f"puzzle=({NAME.pattern})")
_ENOUGH = 200


def seed_and_level(name: str) -> tuple[str, int]:
    level, _, seed = name.partition("-")
    return seed, int(level)


def of_day(day: str) -> str:
    """The puzzle of a date such as "2026-12-25"."""
    return f"{DAILY_LEVEL}-{day.replace('-', '')}"


def fragment_of(name: str) -> str:
    return f"#puzzle={name}"


def in_link(fragment: str) -> str | None:
    """The name in a link. All names are equally long, so one that was cut off gives None."""
    found = _LINK.search(as_sent(fragment[:_ENOUGH]).replace(" ", "").lower())
    return found[1] if found else None
