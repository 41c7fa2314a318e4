"""The single stored values that travel, and how each is merged. A key not named here stays behind.

So no table's keys, no TURN password and nothing that suits only one device can reach a file.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from game.errors import FormatError
from game.formats.values import quote
from game.rules import PRESETS
from web.ladder import progress as ladder
from web.lookback import daily_results
from web.setup.our_rules import OurRules, as_our_rules
from web.storage import puzzle_progress as puzzles
from web.storage.history_store import MOST_DEALS


class Merger(NamedTuple):
    kind: type
    merge: Callable[[Any, Any], object]
    """Takes this device's value and the file's, which are both of that `kind`."""
    clean: Callable[[Any], object] = lambda value: value
    """Leaves out whatever part of a value cannot be read."""


def union(own: list[Any], other: list[Any]) -> list[Any]:
    """This device's entries come last, as the latest do."""
    return [*(entry for entry in other if entry not in own), *own]


def _merge_puzzles(own: object, other: object) -> object:
    return puzzles.merged(puzzles.read(own), puzzles.read(other)).to_data()


def _readable_rules(entries: list[object]) -> list[OurRules]:
    found = []
    for entry in entries:
        with suppress(FormatError):
            found.append(as_our_rules(entry))
    return found


def _merge_rules(own: list[object], other: list[object]) -> list[object]:
    """Other rules of the same name get a number after it."""
    kept, added = _readable_rules(own), list[OurRules]()
    for ours in _readable_rules(other):
        if (named := ours.among([*kept, *added])) not in (*kept, *added):
            added.append(named)
    return [*own, *(each._asdict() for each in added)]


def _progress(merge: Callable[[object, object], object]) -> Merger:
    return Merger(dict, merge, lambda value: merge(value, None))


def _settings(kind: type, *keys: str) -> dict[str, Merger]:
    """What has been chosen on this device stays."""
    return dict.fromkeys(keys, Merger(kind, lambda own, _: own))


_MODES = ("computer", "shared")
MERGERS: dict[str, Merger] = {
    ladder.KEY: _progress(ladder.merged),
    daily_results.KEY: _progress(daily_results.merged),
    puzzles.KEY: _progress(_merge_puzzles),
    "our-rules": Merger(
        list, _merge_rules, lambda value: [each._asdict() for each in _readable_rules(value)]
    ),
    "tried": Merger(list, lambda own, other: union(own, other)[-MOST_DEALS:]),
    "tips": Merger(list, union),
    "online.added_faces": Merger(dict, lambda own, other: other | own),
    **_settings(bool, "muted", "music", "bots_talk", "offered", "online.reactions"),
    **_settings(str, "language", "pace", "game", "card-back", "cloth"),
    **_settings(str, "online.name", "online.face"),
    **_settings(list, "names", *(f"helps.{mode}" for mode in _MODES)),
    **_settings(
        dict, *(f"setup.{mode}.{game}" for mode in (*_MODES, "online") for game in PRESETS)
    ),
}


def to_export(key: str, stored: object) -> object | None:
    merger = MERGERS[key]
    return merger.clean(stored) if type(stored) is merger.kind else None


def check(key: str, value: object) -> None:
    """Raise `FormatError` if any of a value would be lost. Another release's key is passed over."""
    if key in MERGERS and (value is None or to_export(key, value) != value):
        raise FormatError("not_allowed", place=f"values.{key}", value=quote(value))


def merged(key: str, stored: object, value: object) -> object:
    merger = MERGERS[key]
    return merger.merge(stored, value) if type(stored) is merger.kind else value
