"""Keeps finished games on this device, and counts wins. `web.lookback` shows them."""

import time
from hashlib import shake_256
from typing import Any, NamedTuple, Protocol

from game.errors import FormatError, IllegalMoveError
from game.match import Match
from game.reading import as_fields, as_int, as_list, as_string
from game.record import Record

GAMES = "finished."
"""A game's key goes on with the time, its deal and its moves, so keys sort oldest first."""
TALLIES = "tally."
MOST_GAMES = 100
MOST_CHARACTERS = 500_000
"""A fifth of the smallest quota among browsers, which leaves room for saves."""
MOST_DEALS = 300


class Store(Protocol):
    """`web.storage`, or its like."""

    def text(self, key: str) -> str | None: ...
    def read(self, key: str) -> Any: ...
    def write(self, key: str, value: object) -> bool: ...
    def remove(self, key: str) -> None: ...
    def keys(self, start: str) -> list[str]: ...


class Tally(NamedTuple):
    """How the owner of this device has fared at one of the three games."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best: int = 0
    deals: tuple[str, ...] = ()
    """The latest deals counted. Winning one again, with all its hands seen, is no win."""

    def plus(self, deal: str, *, won: bool) -> "Tally":
        streak = self.streak + 1 if won else 0
        deals = (*self.deals, deal)[-MOST_DEALS:]
        return Tally(self.played + 1, self.won + won, streak, max(self.best, streak), deals)


def read_tally(store: Store, game: str) -> Tally | None:
    """None if what is stored cannot be read."""
    if store.text(TALLIES + game) is None:
        return Tally()
    try:
        fields = as_fields(store.read(TALLIES + game), "tally", Tally._fields, allow_others=True)
        played, won, streak, best = (
            as_int(fields.get(name), name, 0, 10**9) for name in Tally._fields[:4]
        )
        deals = as_list(fields.get("deals"), "deals", MOST_DEALS)
        return Tally(played, won, streak, best, tuple(as_string(d, "deals", 40) for d in deals))
    except FormatError:
        return None


def deal_of(record: Record) -> str:
    """A name for the cards, whoever played them and however."""
    cards = record._replace(moves=()).to_data()
    return _digest([cards.get(key) for key in ("preset", "seats", "seed", "deal", "position")])


def winner_of(record: Record) -> int | None:
    """None if the game is unfinished, or false: damaged in storage, or from a host who cheated."""
    try:
        return Match(record).winner
    except IllegalMoveError:
        return None


def keep(store: Store, record: Record, seat: int | None) -> None:
    """Keep a finished game, once. `seat` is None for a watcher, or on a shared phone."""
    deal, game = deal_of(record), record.rules.preset
    name = f"{deal}.{_digest([str(move) for move in record.moves])}"
    older = store.keys(GAMES)
    if any(key.endswith(name) for key in older):
        return
    if (winner := winner_of(record)) is None:
        return
    tally = read_tally(store, game)
    counted = seat is not None and tally is not None and deal not in tally.deals
    at = int(time.time() * 1000)
    entry = {"at": at, "seat": seat, "winner": winner, "counted": counted, "record": record.dumps()}
    _write(store, f"{GAMES}{at:014}.{name}", entry, older)
    if counted and tally:
        store.write(TALLIES + game, tally.plus(deal, won=winner == seat)._asdict())


def _write(store: Store, key: str, entry: object, older: list[str]) -> None:
    """Write an entry, and let the oldest make room for it."""
    if not store.write(key, entry):
        # Storage is full. One older game at most gives way, since more might go for nothing.
        for oldest in older[:1]:
            store.remove(oldest)
        store.write(key, entry)
    room = MOST_CHARACTERS - len(store.text(key) or "")
    for number, other in enumerate(reversed(older), 2):
        room -= len(store.text(other) or "")
        if room < 0 or number > MOST_GAMES:
            store.remove(other)


def _digest(values: object) -> str:
    return shake_256(ascii(values).encode()).hexdigest(6)
