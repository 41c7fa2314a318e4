"""Suits, cards and the deck."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from typing import Literal

from game.errors import FormatError
from game.formats.values import quote

Suit = Literal["R", "Y", "G", "B"]

SUITS: tuple[Suit, ...] = ("R", "Y", "G", "B")
NUMBERS = tuple("0123456789")
ACTIONS = ("skip", "rev", "+2")

_POINTS = {face: int(face) for face in NUMBERS} | dict.fromkeys(ACTIONS, 20) | {"W": 50, "W+4": 50}
_DEBTS = {"+2": 2, "W+4": 4}


class Card(str):
    """A card, equal to its notation: `Card("R7") == "R7"`. A wild's face is `W` or `W+4`."""

    __slots__ = ("debt", "face", "is_number", "points", "rank", "suit")

    suit: Suit | None
    face: str
    is_number: bool
    points: int
    debt: int
    """The cards that it adds to the debt."""
    rank: int
    """Its place in a sorted hand."""

    def __new__(cls, notation: str) -> "Card":
        """Look the card up, in any letter case: there is one object for each kind of card."""
        return Card.from_data(notation, "card")

    @staticmethod
    def from_data(data: object, place: str) -> "Card":
        """Read a card's notation."""
        card = _BY_NOTATION.get(data.strip().lower()) if isinstance(data, str) else None
        if card is None:
            raise FormatError("not_card", place=place, value=quote(data))
        return card


def _print_card(suit: Suit | None, face: str, rank: int) -> Card:
    card = str.__new__(Card, (suit or "") + face)
    card.suit, card.face, card.rank = suit, face, rank
    card.is_number, card.points, card.debt = face in NUMBERS, _POINTS[face], _DEBTS.get(face, 0)
    return card


_KINDS: list[tuple[Suit | None, str]] = [
    *((suit, face) for suit in SUITS for face in NUMBERS + ACTIONS),
    (None, "W"),
    (None, "W+4"),
]
CARDS = tuple(_print_card(suit, face, rank) for rank, (suit, face) in enumerate(_KINDS))
"""One of each kind of card, in the order of a sorted hand."""

_COPIES = {"0": 1, "W": 4, "W+4": 4}
DECK = tuple(card for card in CARDS for _ in range(_COPIES.get(card.face, 2)))

_BY_NOTATION = {card.lower(): card for card in CARDS}
by_rank = attrgetter("rank")


@cache
def fitting(top: Card, suit: Suit | None) -> frozenset[Card]:
    """Return the cards that fit on `top` while `suit` is in force."""
    return frozenset(
        card for card in CARDS if suit is None or card.suit in (suit, None) or card.face == top.face
    )


def points(hand: Iterable[Card]) -> int:
    """Return what a hand is worth to the round's winner."""
    return sum(card.points for card in hand)


def suit_held_most(hand: Iterable[Card]) -> Suit:
    """Return the suit of which a hand holds most cards; ties go R, Y, G, B."""
    return max(SUITS, key=[card.suit for card in hand].count)
