"""Moves and their notation."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.cards import CARDS, SUITS, Card, Suit
from game.errors import FormatError
from game.formats.values import quote

Verb = Literal[
    "play",
    "draw",
    "pass",
    "name",
    "swap",
    "challenge",
    "call",
    "clap",
    "catch",
    "timeout",
    "leave",
    "deal",
    "stop",
]

SHOUTS: frozenset[Verb] = frozenset(("call", "clap", "catch"))
"""Moves made beside the turns: they answer no decision."""


class Move(NamedTuple):
    """One move. `str(move)` is its notation, such as `1 play R7`."""

    seat: int
    verb: Verb
    card: Card | None = None
    suit: Suit | None = None
    target: int | None = None

    @staticmethod
    def parse(notation: str) -> "Move":
        """Read a move's notation, in any letter case."""
        return Move.from_data(notation, "move")

    @staticmethod
    def from_data(data: object, place: str) -> "Move":
        """Read a move's notation."""
        if isinstance(data, str) and len(data) <= _MAX_NOTATION and (move := _read_notation(data)):
            return move
        raise FormatError("not_move", place=place, value=quote(data))

    def is_plain(self) -> bool:
        """Tell whether the fields are just as `parse` would make them."""
        return self[1:] in _SHAPES and (self.card is None or type(self.card) is Card)

    def __str__(self) -> str:
        if self.verb in ("deal", "stop"):
            return self.verb
        return " ".join(str(part) for part in self if part is not None)

    def to_data(self) -> str:
        """Return its notation."""
        return str(self)


NOBODY = -1
DEAL = Move(NOBODY, "deal")
STOP = Move(NOBODY, "stop")

_MAX_NOTATION = 100
_SEATS = {str(seat): seat for seat in range(10)}
_BARE: tuple[Verb, ...] = ("draw", "pass", "challenge", "call", "clap", "timeout", "leave")
_AIMED: tuple[Verb, ...] = ("swap", "catch")
_PHRASES = {
    tuple(str(move).lower().split()[1:]): move
    for move in (
        *(Move(NOBODY, verb) for verb in _BARE),
        *(Move(NOBODY, "play", card) for card in CARDS),
        *(Move(NOBODY, "name", suit=suit) for suit in SUITS),
        *(Move(NOBODY, verb, target=seat) for verb in _AIMED for seat in _SEATS.values()),
    )
}
"""Everything that can follow the seat's number."""
_SHAPES = frozenset(move[1:] for move in _PHRASES.values())


@lru_cache(maxsize=1024)
def _read_notation(text: str) -> Move | None:
    match text.lower().split():
        case ["deal"]:
            return DEAL
        case ["stop"]:
            return STOP
        case [seat, *phrase] if seat in _SEATS and tuple(phrase) in _PHRASES:
            return _PHRASES[tuple(phrase)]._replace(seat=_SEATS[seat])
    return None
