"""Who played a finished game and in which place. It is small, and so outlives the game's record."""

from collections.abc import Generator
from contextlib import suppress
from typing import Annotated, NamedTuple

from game.errors import FormatError, IllegalMoveError
from game.formats import codec
from game.formats.codec import at_most, between, one_of
from game.match import Match
from game.players import Player
from game.record import Record
from game.rules import MAX_SEATS, PRESETS
from web.lookback import finished_games
from web.lookback.finished_games import FinishedGame
from web.storage.history_store import GAMES, OUTCOMES, Store, name_of
from web.storage.saved_game import Amount, Timestamp

MOST_OUTCOMES = 1000

_Place = Annotated[int, between(1, MAX_SEATS)]
_READ_A_SLICE = 20


class Outcome(NamedTuple):
    game: Annotated[str, one_of(PRESETS)]
    at: Timestamp
    players: Annotated[tuple[Player, ...], at_most(MAX_SEATS)]
    places: Annotated[tuple[_Place, ...], at_most(MAX_SEATS)]
    """For each seat. Partners share a place, and whoever left is last."""
    seat: Annotated[int, between(0, MAX_SEATS - 1)] | None = None
    """Where the owner of this device sat."""
    counted: bool = False
    choices: Amount | None = None
    """The owner's real choices, once they have been weighed."""
    matched: Amount = 0


def as_outcome(data: object, place: str = "outcome") -> Outcome:
    """Read what was stored or exported, or raise `FormatError`."""
    outcome: Outcome = codec.read(Outcome, data, place, allow_others=True)
    seats = len(outcome.players)
    if len(outcome.places) != seats or (outcome.seat or 0) >= seats:
        raise FormatError("one_per_seat", place=f"{place}.places", seats=seats)
    if outcome.matched > (outcome.choices or 0):
        raise FormatError("not_allowed", place=f"{place}.matched", value=outcome.matched)
    return outcome


def read(store: Store, label: str) -> Outcome | None:
    """A game's label is its key after `finished.`: `TIME.DEAL.MOVES`."""
    with suppress(FormatError):
        return as_outcome(store.read(OUTCOMES + label))
    return None


def write(store: Store, label: str, outcome: Outcome) -> bool:
    return store.write(OUTCOMES + label, codec.to_data(outcome))


def labels(store: Store, prefix: str = OUTCOMES) -> list[str]:
    return [key.removeprefix(prefix) for key in store.keys(prefix)]


def catch_up(store: Store) -> Generator[None, None, dict[str, Outcome]]:
    """Give each game in History an outcome. Return the new ones, which may not have been stored."""
    known, made = set(labels(store)), {}
    for label in labels(store, GAMES):
        if label not in known:
            yield
            if outcome := _add(store, label):
                made[label] = outcome
    for label in labels(store)[:-MOST_OUTCOMES]:
        store.remove(OUTCOMES + label)
    return made


def oldest_first(store: Store) -> Generator[None, None, dict[str, Outcome]]:
    """Every outcome, by its label. A damaged one is made again, if its game is still here."""
    found = yield from catch_up(store)
    for number, label in enumerate(labels(store)):
        if number % _READ_A_SLICE == 0:
            yield
        if label not in found and (outcome := read(store, label) or _add(store, label)):
            found[label] = outcome
    return dict(sorted(found.items()))


def note_choices(store: Store, record: Record, seat: int, matched: int, choices: int) -> None:
    """Keep how well the owner chose in a game, unless `seat` was someone else's."""
    name = name_of(record)
    for label in labels(store):
        if label.endswith(name) and (outcome := read(store, label)) and outcome.seat == seat:
            write(store, label, outcome._replace(matched=matched, choices=choices))


def _add(store: Store, label: str) -> Outcome | None:
    game = finished_games.read(store, GAMES + label)
    if outcome := game and _outcome_of(game):
        write(store, label, outcome)
    return outcome


def _outcome_of(game: FinishedGame) -> Outcome | None:
    record = game.record
    try:
        match = Match(record)
    except IllegalMoveError:
        return None
    if match.winner is None:
        return None
    placed = {each.seat: each.place for each in match.view().standings()}
    seats = len(record.players)
    places = tuple(placed.get(seat, 1 if seat == match.winner else seats) for seat in range(seats))
    players = tuple(Player(each.name, each.bot, face=each.face) for each in record.players)
    return Outcome(record.rules.preset, game.at, players, places, game.seat, game.counted)
