"""Deals positions that are likely to make a puzzle. It only guesses: the solver has the proof."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from game.cards import CARDS, DECK, NUMBERS, Card, by_rank, fitting
from game.deal import Position
from game.elements import clash
from game.moves import Move
from game.puzzles.levels import Level
from game.puzzles.solver import YOU
from game.puzzles.themes import Theme
from game.rules import Rules
from game.sensible import sensible_move

_Item = TypeVar("_Item")

_COPIES = Counter(DECK)
_NUMBER_CARDS = Counter(card for card in DECK if card.is_number)
_NUMBERS_IN_USE = 5
"""With few different numbers, more cards fit each other."""
_THEIR_SIZES = (1, 2, 2, 3, 3)


class Dice:
    """Choices from a seed. Of `Random`, only `random` is promised to stay the same."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed.encode(errors="surrogatepass")).random

    def pick(self, items: Sequence[_Item]) -> _Item:
        """Return one of the items."""
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Sequence[_Item]) -> list[_Item]:
        """Return the items in a new order."""
        return sorted(items, key=lambda _: self._random())


class Plan(NamedTuple):
    """A top card, and seat 0's cards in an order that wins if the others do nothing."""

    top: Card
    cards: list[Card]


class Dealer:
    """Deals the cards for one theme and level."""

    def __init__(self, dice: Dice, rules: Rules, theme: Theme, level: Level) -> None:
        self._dice, self._rules, self._theme, self._level = dice, rules, theme, level
        numbers = dice.shuffled(NUMBERS)[:_NUMBERS_IN_USE]
        self._numbers = [card for card in CARDS if card.face in numbers]
        self._stock = self._numbers * 3 + [card for card in CARDS if not card.is_number]
        self._stock_after = cache(self._fitting_stock)

    def plan(self) -> Plan | None:
        """Try once for a hand that suits the theme and the level."""
        pick, theme, level = self._dice.pick, self._theme, self._level
        chain, special = [pick(self._numbers)], pick(range(level.cards))
        for place in range(level.cards):
            face = theme.yours if place == special else None
            chain.append(pick(self._stock_after(chain[-1], face)))
        top, *cards = chain
        choices = [card for card in cards if card in fitting(top, top.suit)]
        if len(choices) < level.choices or len({*chain}) < len(chain):
            return None
        if not (theme.order(top, cards) and self._may_finish(cards[-1])):
            return None
        plays = [Move(YOU, "play", card) for card in choices]
        if level.has_trap and sensible_move(plays, cards, YOU + 1).card == cards[0]:
            return None
        rivals = sum(self._leads_out(top, card, cards) for card in choices if card != cards[0])
        return Plan(top, cards) if level.has_trap <= rivals <= 1 else None

    def position(self, plan: Plan) -> Position | None:
        """Deal the other hands and the face-up cards of the pile, unless the deck runs short."""
        pick, theme = self._dice.pick, self._theme
        sizes = [pick(_THEIR_SIZES) for _ in range(theme.seats - 1)]
        hands = [plan.cards, *([pick(self._stock) for _ in range(size)] for size in sizes)]
        if theme.theirs:
            hands[-1].append(pick(self._stock_after(pick(plan.cards[:-1]), theme.theirs)))
        draw = [pick(self._numbers) for _ in range(self._level.face_up)]
        cards = sum(hands, [plan.top, *draw])
        if any(cards.count(card) > _COPIES[card] for card in cards):
            return None
        return Position(
            hands=tuple(tuple(sorted(hand, key=by_rank)) for hand in hands),
            discard=(plan.top,),
            draw=tuple(draw),
            turn=YOU,
            direction=1,
            suit=plan.top.suit,
            scores=(0,) * theme.seats,
            dealer=theme.seats - 1,
        )

    def filled(self, position: Position) -> Position:
        """Return a position with every spare number card under its draw pile."""
        used = Counter(sum(position.hands, position.discard + position.draw))
        spare = self._dice.shuffled([*(_NUMBER_CARDS - used).elements()])
        return position._replace(draw=(*position.draw, *spare))

    def _fitting_stock(self, top: Card, face: str | None) -> list[Card]:
        followers = _followers(top, self._rules.elements)
        return [card for card in self._stock if card in followers and face in (None, card.face)]

    def _may_finish(self, card: Card) -> bool:
        return card.is_number or not self._rules.number_finish

    def _leads_out(self, top: Card, card: Card, hand: Sequence[Card]) -> bool:
        """Whether a hand could all be played, beginning with `card`, if the others did nothing."""
        if len(hand) == 1:
            return card in fitting(top, top.suit) and self._may_finish(card)
        if card not in _followers(top, self._rules.elements):
            return False
        rest = [held for held in hand if held is not card]
        return any(self._leads_out(card, following, rest) for following in rest)


@cache
def _followers(top: Card, elements: bool) -> frozenset[Card]:
    """The cards that can be played on `top` at no cost. After a wild, that is any."""
    fits = fitting(top, top.suit)
    return frozenset(card for card in fits if not elements or clash(card, top.suit) != "fizzled")


def most_drawn(rules: Rules, position: Position) -> int:
    """Return a bound on the cards drawn before seat 0 is out, or has had to take some."""
    cards = sum(position.hands, position.draw)
    yours, others = len(position.hands[YOU]), len(position.hands) - 1
    # The others have a turn each after each of seat 0's, and one more for each action card.
    turns = others * (yours + sum(not card.is_number for card in cards))
    clashes = turns + yours if rules.elements else 0
    return turns + clashes + sum(card.debt for card in cards)
