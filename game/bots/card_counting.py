"""What anyone who watched the round can tell about the cards in each hand."""

from collections.abc import Generator, Sequence
from functools import cache
from itertools import pairwise

from game.cards import CARDS, DECK, SUITS, Card, Suit, fitting
from game.events import Event
from game.rules import Rules
from game.view import View

COPIES = [DECK.count(card) for card in CARDS]
"""Here and below, a list of numbers has one for each kind of card, by rank."""

_OF_SUIT = {suit: [card.rank for card in CARDS if card.suit == suit] for suit in (*SUITS, None)}
_DEBT_CARDS = [card.rank for card in CARDS if card.debt]
_RANKS = range(len(CARDS))

# What a move does to the odds that each other card in that hand is of some kind. People draw
# when they could play and bluff when they name a suit, so nothing is ever ruled out.
_FITS_AFTER_DRAW = 0.01
_WILD_AFTER_DRAW = 0.03
_FITS_AFTER_WILD = 0.25
_SUIT_AFTER_PLAY = 0.68
_SUIT_NAMED = 2.0
_STACKS_AFTER_PAYING = 0.3
_NO_CHANCE = 0.001
_TINY = 1e-30
"""Keeps the odds from reaching zero in a very long round."""

_EVENTS_A_SLICE = 4

_Hunch = list[float]
"""How likely one hidden card is to be each card, before counting the copies left."""


class Memory:
    """The discards counted, and a hunch about every hand. It reads public events only."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.discarded = [0] * len(CARDS)
        self.suit_before: Suit | None = None
        """The suit that was in force when the top card was played."""
        self._rules = rules
        self._hands = [_hunches(rules.hand_size) for _ in range(seats)]
        """For each seat, a hunch for each card, the longest held first."""
        self._seen: tuple[Event, ...] = ()
        self._left: set[int] = set()
        self._top = CARDS[-1]
        self._suit: Suit | None = None

    def leads_to(self, view: View) -> bool:
        """Tell whether the view is of the round remembered, now or later."""
        same_table = self._rules == view.rules and len(self._hands) == len(view.sizes)
        return same_table and self._seen == view.history[: len(self._seen)]

    def catch_up(self, history: tuple[Event, ...]) -> Generator[None, None, None]:
        """Take in the events not seen yet, a slice at a time."""
        for number, event in enumerate(history[len(self._seen) :], 1):
            self._observe(event)
            if number % _EVENTS_A_SLICE == 0:
                yield
        self._seen = history

    def expect(self, seat: int, size: int, unseen: list[int]) -> list[float]:
        """Return how many of each card the seat's hand of `size` holds, on average."""
        hand, expected = self._hands[seat], [0.0] * len(CARDS)
        # A set position does not say how many cards it began with.
        for hunch in (hand[:1] * size + hand)[-size:]:
            total = 0.0
            for rank in _RANKS:
                total += hunch[rank] * unseen[rank]
            for rank in _RANKS:
                expected[rank] += hunch[rank] / total
        return [expected[rank] * unseen[rank] for rank in _RANKS]

    def _observe(self, event: Event) -> None:
        kind, seat = event.kind, event.seat or 0
        if event.card and kind in ("turned", "played"):
            if kind == "played":
                self._played(seat, event.card, event.cause)
            self.discarded[event.card.rank] += 1
            self.suit_before, self._top = self._suit, event.card
            self._suit = event.suit or event.card.suit
        elif kind == "drew":
            self._drew(seat, event.amount, event.cause)
        elif kind == "kept":
            self._kept(seat)
        elif kind == "named":
            self._suit = event.suit
            self._weigh(seat, _OF_SUIT[event.suit], _SUIT_NAMED)
        elif kind == "swapped" and event.target is not None:
            hands = self._hands
            hands[seat], hands[event.target] = hands[event.target], hands[seat]
        elif kind == "rotated":
            self._rotated(event.amount)
        elif kind == "reshuffled":
            self._reshuffled()
        elif kind == "head_start":
            self._hands[seat] = _hunches(event.amount)
        elif kind in ("left", "removed", "went_out"):
            self._left.add(seat)

    def _played(self, seat: int, card: Card, cause: str | None) -> None:
        if cause == "drawn":
            self._hands[seat].pop()
            return
        self._take(seat, card)
        if cause != "turn" or self._suit is None:
            return
        if card.suit is None:
            self._weigh(seat, _suited_fits(self._top, self._suit), _FITS_AFTER_WILD)
        else:
            self._weigh(seat, _OF_SUIT[self._suit], _SUIT_AFTER_PLAY)

    def _take(self, seat: int, card: Card) -> None:
        """Nobody sees which card left, so each hunch blends with the next as that is likely."""
        hand = self._hands[seat]
        if len(hand) == 1:
            return
        for hunch in hand:
            total = sum(hunch)
            for rank in _RANKS:
                hunch[rank] /= total
        total, gone = sum(hunch[card.rank] for hunch in hand), 0.0
        for hunch, newer in pairwise(hand):
            gone += hunch[card.rank] / total
            for rank in _RANKS:
                hunch[rank] += gone * (newer[rank] - hunch[rank])
        hand.pop()

    def _drew(self, seat: int, amount: int, cause: str | None) -> None:
        drawn = _hunches(amount)
        if cause == "turn":
            fits = _suited_fits(self._top, self._suit)
            self._weigh(seat, fits, _FITS_AFTER_DRAW)
            self._weigh(seat, _OF_SUIT[None], _WILD_AFTER_DRAW)
            # If a drawn card does fit, the next event says so.
            _weigh(drawn, fits + _OF_SUIT[None], _NO_CHANCE)
        elif cause == "debt" and self._rules.stacking != "off":
            alike = [rank for rank in _DEBT_CARDS if CARDS[rank].face == self._top.face]
            self._weigh(seat, alike, _STACKS_AFTER_PAYING)
        self._hands[seat] += drawn

    def _kept(self, seat: int) -> None:
        fits = fitting(self._top, self._suit)
        self._hands[seat][-1] = [1.0 if card in fits else _NO_CHANCE for card in CARDS]

    def _rotated(self, direction: int) -> None:
        seated = [seat for seat in range(len(self._hands)) if seat not in self._left]
        hands = [self._hands[seat] for seat in seated]
        for place, seat in enumerate(seated):
            self._hands[seat] = hands[(place - direction) % len(seated)]

    def _reshuffled(self) -> None:
        """The discards can be drawn again, but the cards held by now are not among them."""
        self.discarded[self._top.rank] -= 1
        for rank, count in enumerate(self.discarded):
            for seat in range(len(self._hands)):
                self._weigh(seat, (rank,), 1 - count / COPIES[rank] + _NO_CHANCE)
        self.discarded = [int(card is self._top) for card in CARDS]

    def _weigh(self, seat: int, ranks: Sequence[int], factor: float) -> None:
        _weigh(self._hands[seat], ranks, factor)


def _hunches(count: int) -> list[_Hunch]:
    return [[1.0] * len(CARDS) for _ in range(count)]


def _weigh(hand: list[_Hunch], ranks: Sequence[int], factor: float) -> None:
    for hunch in hand:
        for rank in ranks:
            hunch[rank] = hunch[rank] * factor + _TINY


@cache
def _suited_fits(top: Card, suit: Suit | None) -> list[int]:
    return [card.rank for card in fitting(top, suit) if card.suit]


_latest: list[Memory] = []


def recall(view: View) -> Generator[None, None, Memory]:
    """Return the memory of a view's round. It holds good until the caller next yields.

    The latest one is kept, so that a round is read once and not again for every move.
    """
    memory = _latest.pop() if _latest else None
    if memory is None or not memory.leads_to(view):
        memory = Memory(view.rules, len(view.sizes))
    yield from memory.catch_up(view.history)
    _latest[:] = [memory]
    return memory
