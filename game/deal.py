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
    rules: Rules, seated: Sequence[bool], deal: StackedDeck, seed: str, round_number: int
) -> Round:
    """Deal to the seats still in the game, and turn up the first card."""
    piles = Piles(DECK, (), seed, round_number)
    piles.shuffle()
    for card in deal.deck:
        piles.draw.remove(card)
    piles.draw += reversed(deal.deck)

    hands: list[list[Card]] = [[] for _ in seated]
    clockwise = [(deal.dealer + step + 1) % len(seated) for step in range(len(seated))]
    for seat in clockwise * rules.hand_size:
        if seated[seat]:
            hands[seat].append(piles.draw.pop())

    while not _may_start(piles.draw[-1], rules):
        piles.shuffle()
    piles.discard.append(piles.draw.pop())

    round_ = Round(rules, hands, piles, deal.dealer)
    _announce(round_, deal.dealer, rules.hand_size)
    round_.act_on_first_card()
    return round_


def set_position(rules: Rules, position: Position, seed: str) -> Round:
    """Lay out a position as the first round."""
    piles = Piles(reversed(position.draw), position.discard, seed, 1)
    round_ = Round(rules, position.hands, piles, position.turn)
    round_.direction, round_.suit = position.direction, position.suit
    _announce(round_, position.dealer, 0)
    return round_


def _may_start(card: Card, rules: Rules) -> bool:
    return card.is_number if rules.first_card == "number" else card != "W+4"


def _announce(round_: Round, dealer: int, cards_each: int) -> None:
    round_.history.append(Event("dealt", dealer, amount=cards_each))
    round_.history.append(Event("turned", card=round_.top, suit=round_.suit))
