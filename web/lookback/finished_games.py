"""Reads the games in History, and knows which daily deals have been tried."""

from typing import NamedTuple

from game.errors import FormatError
from game.formats.values import as_fields, as_flag, as_int
from game.record import Record, as_record
from game.rules import PRESETS
from web.storage.history_store import (
    COUNTS,
    GAMES,
    MOST_DEALS,
    OUTCOMES,
    TALLIES,
    Store,
    Tally,
    deal_of,
    read_tally,
    winners_of,
)
from web.storage.saved_game import LATEST_TIME

_TRIED = "tried"


class FinishedGame(NamedTuple):
    record: Record
    at: int
    """Milliseconds since 1970."""
    seat: int | None
    """Where the owner of this device sat."""
    winner: int
    counted: bool
    partner: int | None = None
    """Who won with the winner, in a game of teams."""


def as_finished_game(data: object) -> FinishedGame:
    """Read a game, or raise `FormatError`. Its record is text in storage, and JSON in a file."""
    fields = as_fields(data, "game", FinishedGame._fields, allow_others=True)
    written = fields.get("record")
    record = Record.loads(written) if isinstance(written, str) else as_record(written)
    last, seat, partner = len(record.players) - 1, fields.get("seat"), fields.get("partner")
    return FinishedGame(
        record,
        as_int(fields.get("at"), "at", 0, LATEST_TIME),
        None if seat is None else as_int(seat, "seat", 0, last),
        as_int(fields.get("winner"), "winner", 0, last),
        as_flag(fields.get("counted"), "counted"),
        None if partner is None else as_int(partner, "partner", 0, last),
    )


def read(store: Store, key: str) -> FinishedGame | None:
    """The game under `key`, or None if it cannot be read."""
    try:
        return as_finished_game(store.read(key))
    except FormatError:
        return None


def newest_first(store: Store) -> list[str]:
    return store.keys(GAMES)[::-1]


def with_deal(store: Store, deal: str) -> list[FinishedGame]:
    games = (read(store, key) for key in store.keys(GAMES) if f".{deal}." in key)
    return [game for game in games if game]


def first_attempt(store: Store, record: Record) -> Record | None:
    """The game that counted among those played with a record's cards."""
    counted = (game.record for game in with_deal(store, deal_of(record)) if game.counted)
    return next((record for record in counted if winners_of(record)), None)


def clear(store: Store) -> None:
    """Forget the games and the figures, but not which deals have had their turn."""
    tallies = {game: read_tally(store, game) for game in PRESETS}
    for key in (*store.keys(GAMES), *store.keys(OUTCOMES), *store.keys(TALLIES), COUNTS):
        store.remove(key)
    for game, tally in tallies.items():
        if tally and tally.deals:
            store.write(TALLIES + game, Tally(deals=tally.deals)._asdict())


def was_tried(store: Store, record: Record) -> bool:
    """Whether a daily deal has been dealt on this device, whatever became of the game."""
    tally = read_tally(store, record.rules.preset) or Tally()
    return deal_of(record) in (*_tried(store), *tally.deals)


def note_try(store: Store, record: Record) -> None:
    store.write(_TRIED, [*_tried(store), deal_of(record)][-MOST_DEALS:])


def _tried(store: Store) -> list[object]:
    return deals if isinstance(deals := store.read(_TRIED), list) else []
