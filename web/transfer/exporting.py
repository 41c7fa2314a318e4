"""Gathers a device's progress for the file. No browser here."""

import json
from collections.abc import Generator
from typing import Any

from game.errors import FormatError
from game.formats import codec
from game.rules import PRESETS
from web.lookback import daily_results, outcomes, win_counts
from web.storage.history_store import GAMES, Store, read_tally
from web.storage.saved_game import SAVES
from web.transfer import small_values
from web.transfer.progress_file import CHECKS, ProgressFile


def gather(store: Store) -> Generator[None, None, tuple[ProgressFile, int]]:
    """All that travels, and how many games were left out because they cannot be read."""
    daily_results.scores(store)  # Those of release 1.0.0 are only in History.
    placed = yield from outcomes.oldest_first(store)
    tallies = {game: read_tally(store, game) for game in PRESETS}
    values = {key: small_values.to_export(key, store.read(key)) for key in small_values.MERGERS}
    saves = {name: store.read(SAVES + name) for name in outcomes.labels(store, SAVES)}
    sections: dict[str, dict[str, Any]] = {
        "games": {label: _game(store, label) for label in outcomes.labels(store, GAMES)},
        "outcomes": {label: codec.to_data(outcome) for label, outcome in placed.items()},
        # An online save holds its table's link, with which anyone could join.
        "saves": {name: save for name, save in saves.items() if not _is_online(save)},
        "tallies": {game: codec.to_data(tally) for game, tally in tallies.items() if tally},
        "values": {key: value for key, value in values.items() if value is not None},
    }
    left_out = 0
    for section, entries in sections.items():
        for name, entry in [*entries.items()]:
            yield
            try:
                CHECKS[section](name, entry)
            except FormatError:
                del entries[name]
                left_out += section in ("games", "saves")
    return ProgressFile(**sections, counts=win_counts.to_export(store)), left_out


def _game(store: Store, label: str) -> object:
    """Storage holds a record as one long text, which a mail program would break into lines."""
    entry = store.read(GAMES + label)
    try:
        return entry | {"record": json.loads(entry["record"])}
    except (TypeError, LookupError, ValueError):
        return None


def _is_online(save: object) -> bool:
    return isinstance(save, dict) and save.get("kind") == "online"
