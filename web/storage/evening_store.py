"""Keeps the wins of the evening on this device. A long break begins a new evening."""

import time
from typing import NamedTuple

from game.errors import FormatError
from game.formats.codec import read, to_data
from game.record import Record
from game.table.evening import Evening
from web.storage.history_store import Store
from web.storage.saved_game import Timestamp

_KEY = "evening"
_BREAK_SECONDS = 6 * 60 * 60


class StoredEvening(NamedTuple):
    evening: Evening
    last_game: Timestamp
    """Milliseconds since 1970."""


def recall(store: Store) -> Evening:
    """The evening so far, or a new one if what is stored is damaged or long past."""
    try:
        kept: StoredEvening = read(StoredEvening, store.read(_KEY), allow_others=True)
    except FormatError:
        return Evening()
    return kept.evening if abs(time.time() - kept.last_game / 1000) < _BREAK_SECONDS else Evening()


def count(store: Store, record: Record) -> None:
    """Add a game that has just ended."""
    evening = recall(store).with_game(record)
    store.write(_KEY, to_data(StoredEvening(evening, int(time.time() * 1000))))
