"""The rule sets that this device keeps. `rules_form.js` reads them too."""

from contextlib import suppress

from game.errors import FormatError
from web.browser import page_events
from web.setup.our_rules import OurRules, as_our_rules
from web.storage import store

_KEY = "our-rules"


def kept() -> list[OurRules]:
    return [ours for entry in _entries() if (ours := _read(entry))]


def keep(ours: OurRules) -> bool:
    """Add a set, in place of any of that name and game. Say whether that worked."""
    return _write([*_without(ours), ours._asdict()])


def delete(ours: OurRules) -> None:
    _write(_without(ours))


def _entries() -> list[object]:
    entries = store.read(_KEY)
    return entries if isinstance(entries, list) else []


def _read(entry: object) -> OurRules | None:
    with suppress(FormatError):
        return as_our_rules(entry)
    return None


def _without(ours: OurRules) -> list[object]:
    # An entry that cannot be read may be a newer release's, so it stays.
    return [
        entry
        for entry in _entries()
        if not (other := _read(entry)) or (other.name, other.game) != (ours.name, ours.game)
    ]


def _write(entries: list[object]) -> bool:
    written = store.write(_KEY, entries)
    page_events.send("our-rules-changed")
    return written
