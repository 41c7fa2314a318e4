"""Merges a progress file into a device's storage. It removes nothing. No browser here."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from hashlib import shake_256
from typing import Any

from game.errors import FormatError
from game.formats import codec
from game.record import Record, as_record
from web.lookback import finished_games, outcomes, win_counts
from web.storage.history_store import (
    COUNTS,
    GAMES,
    MOST_DEALS,
    NEWER,
    OUTCOMES,
    TALLIES,
    Store,
    Tally,
    deal_of,
    read_tally,
)
from web.storage.saved_game import SAVES, as_save
from web.transfer import small_values
from web.transfer.progress_file import ProgressFile

_Writes = Iterator[tuple[str, object] | None]
"""Keys with their values, and None for an entry that needs no change."""


def merge(store: Store, file: ProgressFile) -> Generator[None, None, int]:
    """Add all that the device lacks, and say how many entries found no room.

    What is small and hardest to earn again goes first, and the oldest replays go last.
    """
    yield from outcomes.catch_up(store)  # So that a game of both devices keeps this one's seat.
    refused = 0
    for section in (_values, _tallies, _saves, _outcomes, _games):
        for write in section(store, file):
            if write and store.read(write[0]) != write[1]:
                refused += not store.write(*write)
            yield
    return refused


def _values(store: Store, file: ProgressFile) -> _Writes:
    for key in small_values.MERGERS:
        if key in file.values and not _is_newer(store, key):
            yield key, small_values.merged(key, store.read(key), file.values[key])


def _is_newer(store: Store, key: str) -> bool:
    return bool(NEWER.match(store.text(key) or ""))


def _tallies(store: Store, file: ProgressFile) -> _Writes:
    if file.counts:
        yield COUNTS, win_counts.with_added(store, file.counts)
    for game, entry in file.tallies.items():
        other: Tally = codec.read(Tally, entry, allow_others=True)
        if (own := read_tally(store, game)) and other != Tally():
            deals = small_values.union([*own.deals], [*other.deals])[-MOST_DEALS:]
            # A streak goes on from the file only where no game has been played to end it.
            streak = own.streak if own.played else max(own.streak, other.streak)
            tally = own._replace(streak=streak, best=max(own.best, other.best))
            yield TALLIES + game, tally._asdict() | {"deals": deals}


def _saves(store: Store, file: ProgressFile) -> _Writes:
    """Of two saves of one game the further stays, or both if they have gone different ways."""
    own: dict[str, Record] = {}
    for key in store.keys(SAVES):
        with suppress(FormatError):
            own[key] = as_record(as_save(store.read(key)).data)
        yield None
    for name, entry in file.saves.items():
        save, key = as_save(entry), SAVES + name
        record = as_record(save.data)
        finished = finished_games.with_deal(store, deal_of(record)) if save.counts else ()
        known = (*own.values(), *(game.record for game in finished))
        if any(_goes_on_from(each, record) for each in known):
            yield None
        elif store.text(key) is None or (key in own and _goes_on_from(record, own[key])):
            yield key, entry
        else:
            yield SAVES + shake_256(record.dumps().encode()).hexdigest(8), entry


def _goes_on_from(later: Record, earlier: Record) -> bool:
    return later._replace(moves=later.moves[: len(earlier.moves)]) == earlier


def _outcomes(store: Store, file: ProgressFile) -> _Writes:
    labels = _own_labels(store)
    for label, entry in sorted(file.outcomes.items(), reverse=True):
        own_label, other = labels.get(_name(label), label), outcomes.as_outcome(entry)
        own = outcomes.read(store, own_label)
        if own is None:
            yield OUTCOMES + own_label, entry
        elif own.choices is None and own.seat == other.seat:
            own = own._replace(matched=other.matched, choices=other.choices)
            yield OUTCOMES + own_label, codec.to_data(own)
        else:
            yield None


def _games(store: Store, file: ProgressFile) -> _Writes:
    labels = _own_labels(store)
    for label, entry in sorted(file.games.items(), reverse=True):
        key = GAMES + labels.get(_name(label), label)
        if _is_newer(store, key) or finished_games.read(store, key):
            yield None
        else:
            yield key, _as_stored(entry)


def _as_stored(game: dict[str, Any]) -> object:
    return game | {"record": finished_games.as_finished_game(game).record.dumps()}


def _own_labels(store: Store) -> dict[str, str]:
    """By a game's name. Two devices that were at one table gave it different times."""
    labels = (*outcomes.labels(store), *outcomes.labels(store, GAMES))
    return {_name(label): label for label in labels}


def _name(label: str) -> str:
    return label.partition(".")[2]
