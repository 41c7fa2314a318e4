"""Games played and won on every device whose progress has been brought to this one.

Each device's counts are kept apart and only ever grow, so no game is counted twice, however
often and by whatever way they arrive.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, NamedTuple

from game.errors import FormatError
from game.formats import codec
from game.formats.codec import at_most, one_of
from game.rules import PRESETS
from web.storage.history_store import COUNTS, Store, Tally, read_tally
from web.storage.saved_game import Amount

_Device = Annotated[str, at_most(40)]


class WinCount(NamedTuple):
    device: _Device
    game: Annotated[str, one_of(PRESETS)]
    played: Amount
    won: Amount


class StoredCounts(NamedTuple):
    device: _Device
    """A random name for this device. `Clear the history` forgets it, as the counts begin again."""
    counts: tuple[WinCount, ...] = ()


def total(store: Store, game: str) -> Tally:
    """This device's tally, with the games of the others added."""
    counts = [each for each in _with_own(store, _read(store)) if each.game == game]
    played, won = sum(each.played for each in counts), sum(each.won for each in counts)
    return (read_tally(store, game) or Tally())._replace(played=played, won=won)


def to_export(store: Store) -> tuple[WinCount, ...]:
    stored = _read(store)
    store.write(COUNTS, codec.to_data(stored))  # So that the next file gives the same name.
    return _with_own(store, stored)


def with_added(store: Store, counts: Iterable[WinCount]) -> object:
    """What to store so that `counts` are among the totals."""
    stored = _read(store)
    return codec.to_data(stored._replace(counts=_highest((*stored.counts, *counts))))


def _read(store: Store) -> StoredCounts:
    with suppress(FormatError):
        stored: StoredCounts = codec.read(StoredCounts, store.read(COUNTS), allow_others=True)
        return stored
    return StoredCounts(os.urandom(8).hex())


def _with_own(store: Store, stored: StoredCounts) -> tuple[WinCount, ...]:
    tallies = ((game, read_tally(store, game) or Tally()) for game in PRESETS)
    own = (WinCount(stored.device, game, each.played, each.won) for game, each in tallies)
    return _highest((*stored.counts, *own))


def _highest(counts: Iterable[WinCount]) -> tuple[WinCount, ...]:
    return tuple({each[:2]: each for each in sorted(counts) if each.played}.values())
