"""Keeps a local game saved, move by move, until it is over."""

from functools import cache
from math import ceil

from game.record import Record
from web.play.device import Device
from web.storage import evening_store, history_store, store
from web.storage.saved_game import SavedGame
from web.storage.saves import SaveSlot
from web.table.display_names import player_name

# The whole game is written each time, and there are only so many different moves.
_notation = cache(str)


class Autosave:
    """With no `slot`, the game is kept in memory alone."""

    def __init__(self, record: Record, slot: SaveSlot | None) -> None:
        self.record = record
        """The game as it was last kept."""
        self.slot = slot
        self.counts = slot is not None and slot.counts
        self.round_clock = slot.round_clock if slot else None
        self._write()

    @property
    def is_saved(self) -> bool:
        return self.slot is not None and self.slot.is_saved

    def keep(self, record: Record, round_clock: float | None, *, is_over: bool) -> None:
        """Save any new moves or time. A game that the moves have ended goes to History instead."""
        before, self.round_clock = self.round_clock, _whole_seconds(round_clock)
        is_new, self.record = len(record.moves) != len(self.record.moves), record
        if is_over and self.slot:
            self.discard()
            if is_new:
                history_store.keep(store, record, Device.of(record).holder, counts=self.counts)
                if self.counts:
                    evening_store.count(store, record)
        elif is_new or self.round_clock != before:
            self._write()

    def discard(self) -> None:
        if self.slot:
            self.slot.discard()
            self.slot = None

    def _write(self) -> None:
        if self.slot:
            record = self.record
            data = record._replace(moves=()).to_data()
            data["moves"] = list(map(_notation, record.moves))
            names = [player_name(record.players, seat) for seat in range(len(record.players))]
            save = SavedGame("local", record.rules.preset, names, data)
            self.slot.write(save._replace(round_clock=self.round_clock))


def _whole_seconds(milliseconds: float | None) -> int | None:
    """Rounded up as on the clock, so that a game is not written again for less."""
    return None if milliseconds is None else 1000 * ceil(milliseconds / 1000)
