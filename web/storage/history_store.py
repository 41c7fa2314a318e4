"""Keeps finished games on this device, and counts wins. `web.lookback` shows them."""

import re
import time
from hashlib import shake_256
from typing import Annotated, Any, NamedTuple, Protocol

from game.errors import FormatError, IllegalMoveError
from game.formats.codec import at_most, read
from game.match import Match
from game.record import Record
from web.storage.saved_game import Amount

GAMES = "finished."
"""A game's key goes on with the time, its deal and its moves, so keys sort oldest first."""
OUTCOMES = "outcome."
"""The rest of the key is its game's."""
TALLIES = "tally."
COUNTS = "win-counts"
MOST_GAMES = 100
MOST_CHARACTERS = 500_000
"""A fifth of the smallest quota among browsers, which leaves room for saves."""
HUGE_GAME = 100_000
"""A game of more characters takes no room from the others, and only the latest such is kept."""
MOST_DEALS = 300

_ORDER = re.compile(rf"{GAMES}(0[0-9]{{13}})\.")
NEWER = re.compile(r'{"format": ?[2-9]')


class Store(Protocol):
    """`web.storage.store`, or its like."""

    def text(self, key: str) -> str | None: ...
    def read(self, key: str) -> Any: ...
    def write(self, key: str, value: object) -> bool: ...
    def remove(self, key: str) -> None: ...
    def keys(self, start: str) -> list[str]: ...


class Tally(NamedTuple):
    """How the owner of this device has fared at one of the three games."""

    played: Amount = 0
    won: Amount = 0
    streak: Amount = 0
    best: Amount = 0
    deals: Annotated[tuple[Annotated[str, at_most(40)], ...], at_most(MOST_DEALS)] = ()
    """The latest deals counted. Winning one again, with all its hands seen, is no win."""

    def plus(self, deal: str, *, won: bool) -> "Tally":
        streak = self.streak + 1 if won else 0
        deals = (*self.deals, deal)[-MOST_DEALS:]
        return Tally(self.played + 1, self.won + won, streak, max(self.best, streak), deals)


def read_tally(store: Store, game: str) -> Tally | None:
    """None if a newer release wrote it. A damaged one starts afresh."""
    if NEWER.match(store.text(TALLIES + game) or ""):
        return None
    try:
        tally: Tally = read(Tally, store.read(TALLIES + game), allow_others=True)
        return tally
    except FormatError:
        return Tally()


def deal_of(record: Record) -> str:
    """A name for the cards, whoever played them and however."""
    cards = record._replace(moves=()).to_data()
    return _digest([cards.get(key) for key in ("preset", "seats", "seed", "deal", "position")])


def name_of(record: Record) -> str:
    """A name for a game: its deal, and then its moves."""
    return f"{deal_of(record)}.{_digest([str(move) for move in record.moves])}"


def winners_of(record: Record) -> tuple[int, ...]:
    """The winner, then any partner.

    Nobody, if the game is unfinished or false: damaged in storage, or from a host who cheated.
    """
    try:
        match = Match(record)
    except IllegalMoveError:
        return ()
    if (winner := match.winner) is None:
        return ()
    return winner, *(seat for seat in match.view().team(winner) if seat != winner)


def keep(store: Store, record: Record, seat: int | None, *, counts: bool = True) -> None:
    """Keep a finished game, once. `seat` is None for a watcher, or on a shared phone."""
    deal, name, game = deal_of(record), name_of(record), record.rules.preset
    older, tally = store.keys(GAMES), read_tally(store, game)
    counted = counts and seat is not None and tally is not None and deal not in tally.deals
    same = next((key for key in older if key.endswith(name)), None)
    if (same and not counted) or not (winners := winners_of(record)):
        return
    winner, *partners = winners
    at = int(time.time() * 1000)
    # After the others, though the clock has been put back.
    order = max([at, *(int(found[1]) + 1 for key in older if (found := _ORDER.match(key)))])
    entry = {"at": at, "seat": seat, "winner": winner, "counted": counted, "record": record.dumps()}
    if partners:
        entry["partner"] = partners[0]
    _write(store, same or f"{GAMES}{order:014}.{name}", entry, older)
    if same:  # It did not count before.
        store.remove(OUTCOMES + same.removeprefix(GAMES))
    _forget_oldest(store)
    if counted and tally:
        store.write(TALLIES + game, tally.plus(deal, won=seat in winners)._asdict())


def _write(store: Store, key: str, entry: object, older: list[str]) -> None:
    """In full storage the oldest game gives way, if that is enough."""
    if not store.write(key, entry) and older and (oldest := store.read(older[0])):
        store.remove(older[0])
        if not store.write(key, entry):
            store.write(older[0], oldest)


def _forget_oldest(store: Store) -> None:
    sizes = {key: len(store.text(key) or "") for key in reversed(store.keys(GAMES))}
    huge = [key for key, size in sizes.items() if size > HUGE_GAME]
    room = MOST_CHARACTERS
    for number, (key, size) in enumerate(sizes.items(), 1):
        room -= 0 if key in huge else size
        if room < 0 or number > MOST_GAMES or key in huge[1:]:
            store.remove(key)


def _digest(values: object) -> str:
    return shake_256(ascii(values).encode()).hexdigest(6)
