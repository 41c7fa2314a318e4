"""Who may sit down to a game, who partners whom, and who comes after whom."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.errors import FormatError
from game.players import Player
from game.rules import MAX_DEALT, MIN_SEATS, TEAM_SEATS, Rules


class Ring(NamedTuple):
    """The seats of a round, ascending."""

    left: tuple[int, ...]
    playing: tuple[int, ...]
    """Those that have neither left nor gone out."""
    after: dict[int, list[int]]
    """For each direction, the playing seat that comes after each seat."""


@lru_cache(maxsize=256)
def ring(seats: int, seated: tuple[int, ...], out: tuple[int, ...]) -> Ring:
    """Work out the order of play."""
    playing = tuple(seat for seat in seated if seat not in out)

    def after(seat: int, direction: int) -> int:
        return min(playing, key=lambda other: ((other - seat) * direction - 1) % seats, default=0)

    return Ring(
        tuple(seat for seat in range(seats) if seat not in seated),
        playing,
        {direction: [after(seat, direction) for seat in range(seats)] for direction in (1, -1)},
    )


def team_of(rules: Rules, seat: int, seats: int) -> tuple[int, ...]:
    """Return a seat and, under `teams`, the one opposite; the lower comes first."""
    half = seats // 2
    return (seat % half, seat % half + half) if rules.teams else (seat,)


def hand_sizes(rules: Rules, players: Sequence[Player]) -> list[int]:
    """Return how many cards each seat is dealt."""
    return [player.cards or rules.hand_size for player in players]


def check_seating(rules: Rules, players: Sequence[Player]) -> None:
    """Raise a `FormatError` that says what to change, unless these players can be dealt in."""
    seats, cards = len(players), sum(hand_sizes(rules, players))
    if not MIN_SEATS <= seats <= rules.max_seats:
        raise FormatError("wrong_seats", low=MIN_SEATS, high=rules.max_seats, seats=seats)
    if rules.teams and seats not in TEAM_SEATS:
        raise FormatError("uneven_teams", seats=seats)
    if cards > MAX_DEALT:
        raise FormatError("too_many_dealt", cards=cards, limit=MAX_DEALT)
