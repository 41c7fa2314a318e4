"""The start of a round: from a shuffle, from a stacked deck, or from a position."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import DECK, Card, Suit
from game.events import Event
from game.piles import Piles
from game.round import Round
from game.rules import Rules


class StackedDeck(NamedTuple):
    """A dealer and the top of the deck, first card first. The rest follows in seeded order."""

    dealer: int
    deck: tuple[Card, ...] = ()


class Position(NamedTuple):
    """A round in progress that holds just these cards."""

    hands: tuple[tuple[Card, ...], ...]
    discard: tuple[Card, ...]
    """Ends with the top card."""
    draw: tuple[Card, ...]
    """Starts with the next card."""
    turn: int
    direction: int
    suit: Suit | None
    scores: tuple[int, ...]
    dealer: int


def deal_round(
    rules: Rules, sizes: Sequence[int], deal: StackedDeck, seed: str, round_number: int
) -> Round:
    """Deal each seat its number of cards, none if it has left, and turn up the first card."""
    piles = Piles(DECK, (), seed, round_number)
    piles.shuffle()
    for card in deal.deck:
        piles.draw.remove(card)
    piles.draw += reversed(deal.deck)

    hands: list[list[Card]] = [[] for _ in sizes]
    clockwise = [(deal.dealer + step + 1) % len(sizes) for step in range(len(sizes))]
    for seat in clockwise * max(sizes):
        if len(hands[seat]) < sizes[seat]:
            hands[seat].append(piles.draw.pop())

    while not _may_start(piles.draw[-1], rules):
        piles.shuffle()
    piles.discard.append(piles.draw.pop())

    round_ = Round(rules, hands, piles, deal.dealer)
    round_.history.append(Event("dealt", deal.dealer, amount=rules.hand_size))
    for seat, size in enumerate(sizes):
        if size not in (0, rules.hand_size):
            round_.history.append(Event("head_start", seat, amount=size))
    round_.history.append(Event("turned", card=round_.top, suit=round_.suit))
    round_.act_on_first_card()
    return round_


def set_position(rules: Rules, position: Position, seed: str) -> Round:
    """Lay out a position as the first round."""
    piles = Piles(reversed(position.draw), position.discard, seed, 1)
    round_ = Round(rules, position.hands, piles, position.turn)
    round_.direction, round_.suit = position.direction, position.suit
    round_.history.append(Event("dealt", position.dealer))
    round_.history.append(Event("turned", card=round_.top, suit=round_.suit))
    return round_


def _may_start(card: Card, rules: Rules) -> bool:
    return card.is_number if rules.first_card == "number" else card != "W+4"
