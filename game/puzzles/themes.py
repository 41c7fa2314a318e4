"""What a puzzle can teach: the rules and cards that it takes, and how to tell that it does."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.cards import Card, fitting
from game.elements import clash
from game.events import Cause, Event, Kind
from game.puzzles.solver import YOU
from game.rules import PRESETS, Rules

OrderTest = Callable[[Card, Sequence[Card]], bool]
"""Takes the top card, and seat 0's cards in the order of play."""


class Theme(NamedTuple):
    """One lesson."""

    rules: tuple[Rules, ...]
    """A puzzle has one of these."""
    order: OrderTest
    yours: str | None = None
    """A face that seat 0 holds."""
    theirs: str | None = None
    """A face that the seat before it holds."""
    deed: tuple[Kind, Cause | None] | None = None
    """An event that seat 0 must cause."""
    seats: int = 2
    levels: tuple[int, ...] = (1, 2, 3)
    """At the others, such puzzles are too rare to find quickly."""

    def is_shown(self, top: Card, events: Sequence[Event]) -> bool:
        """Tell whether the events of a win teach this lesson."""
        own = [event for event in events if event.seat == YOU]
        played = [event.card for event in own if event.card and event.kind == "played"]
        deeds = [None, *((event.kind, event.cause) for event in own)]
        return self.deed in deeds and self.order(top, played)


def _rules(*presets: str, **options: object) -> tuple[Rules, ...]:
    calm = {"last_card": "sign", "turn_seconds": 0, "remove_after": 0}
    return tuple(Rules.of(preset, **calm, **options) for preset in presets or PRESETS)


def _early(face: str) -> OrderTest:
    return lambda _, cards: any(card.face == face for card in cards[:-1])


def _kept(face: str) -> OrderTest:
    return lambda _, cards: cards[0].face != face


def _switches(top: Card, cards: Sequence[Card]) -> bool:
    return cards[0].suit not in (None, top.suit)


def _ends_wild(_: Card, cards: Sequence[Card]) -> bool:
    return cards[-1] == "W"


def _overpowers(top: Card, cards: Sequence[Card]) -> bool:
    pairs = pairwise((top, *cards[:-1]))
    return any(clash(card, under.suit) == "overpowered" for under, card in pairs)


def _could_fizzle(top: Card, cards: Sequence[Card]) -> bool:
    fits = fitting(top, top.suit)
    return any(card in fits and clash(card, top.suit) == "fizzled" for card in cards)


def _has_run(_: Card, cards: Sequence[Card]) -> bool:
    threes = zip(cards, cards[1:], cards[2:], strict=False)
    return any(one.suit == two.suit == three.suit and three.is_number for one, two, three in threes)


def _has_pair(_: Card, cards: Sequence[Card]) -> bool:
    return any(one.is_number and one.face == two.face for one, two in pairwise(cards))


def _saves_number(top: Card, cards: Sequence[Card]) -> bool:
    return cards[-1] in fitting(top, top.suit) and not cards[-2].is_number


_PLAIN = _rules("color-clash", "last-card")
_ELEMENTS = _rules("clapout")
_ANY_STACK = _rules("color-clash", "last-card", stacking="any")
_MULTI_PLAY = _rules("color-clash", "last-card", multi_play=True)

THEMES = {
    "switch": Theme(_PLAIN, _switches),
    "keep_wild": Theme(_PLAIN, _ends_wild, "W", levels=(1,)),
    "reverse": Theme(_PLAIN, _early("rev"), "rev"),
    "name_suit": Theme(_PLAIN, _early("W"), "W"),
    "draw_two": Theme(_rules("last-card"), _early("+2"), "+2"),
    "skip": Theme(_PLAIN, _early("skip"), "skip", seats=3, levels=(1, 2)),
    "stack": Theme(_rules("color-clash"), _kept("+2"), "+2", "+2", ("played", "debt")),
    "overpower": Theme(_ELEMENTS, _overpowers, deed=("overpowered", None)),
    "fizzle": Theme(_ELEMENTS, _could_fizzle),
    "surge": Theme(_ELEMENTS, _has_run, deed=("played", "surge"), levels=(2, 3)),
    "turn_round": Theme(_PLAIN, _early("rev"), "rev", seats=3, levels=(1,)),
    "equal_numbers": Theme(_MULTI_PLAY, _has_pair, deed=("played", "more")),
    "deflect": Theme(_rules(deflect=True), _kept("rev"), "rev", "+2", ("deflected", None)),
    "number_last": Theme(_rules(number_finish=True), _saves_number, "skip", levels=(2, 3)),
    "stack_any": Theme(_ANY_STACK, _kept("+2"), "+2", "W+4", ("played", "debt"), levels=(1, 2)),
}
"""The plainest first."""


def themes_at(level: int) -> list[str]:
    """List the names of a level's themes."""
    return [name for name, theme in THEMES.items() if level in theme.levels]
