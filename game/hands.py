"""The players' hands, and who has called, may clap or can be caught."""

from bisect import insort
from collections.abc import Iterable
from functools import cache

from game.cards import Card, by_rank
from game.events import Cause, Event, event
from game.piles import Piles


@cache
def _played(seat: int, card: Card, cause: Cause) -> Event:
    return Event("played", seat, card, cause=cause)


@cache
def _drew(seat: int, amount: int, cause: Cause) -> Event:
    return Event("drew", seat, amount=amount, cause=cause)


class Hands:
    """Every seat's cards, kept sorted. All changes pass here, so no call or window goes stale."""

    __slots__ = ("_claps", "called", "cards", "catchable", "history", "open", "piles")

    def __init__(
        self, cards: Iterable[Iterable[Card]], piles: Piles, history: list[Event], *, claps: bool
    ) -> None:
        self.cards = [sorted(hand, key=by_rank) for hand in cards]
        self.piles = piles
        self.history = history
        self.called: set[int] = set()
        self.open: set[int] = set()
        self.catchable: set[int] = set()
        self._claps = claps

    def copy(self, piles: Piles, history: list[Event]) -> "Hands":
        """Return hands like these, which draw from other piles and write another history."""
        twin = object.__new__(Hands)
        twin.cards, twin.piles, twin.history = [*map(list.copy, self.cards)], piles, history
        twin.called, twin.open, twin.catchable = {*self.called}, {*self.open}, {*self.catchable}
        twin._claps = self._claps
        return twin

    def lay(self, seat: int, card: Card, cause: Cause) -> None:
        """Move a card from a hand to the discard pile."""
        self.cards[seat].remove(card)
        self.piles.discard.append(card)
        self.history.append(_played(seat, card, cause))
        self._changed(seat)

    def draw(
        self, seat: int, amount: int, cause: Cause, *, until: frozenset[Card] = frozenset()
    ) -> Card | None:
        """Draw `amount` cards or what there is, stopping at one in `until`; return the last."""
        piles, hand = self.piles, self.cards[seat]
        card, drawn = None, 0
        while drawn < amount and card not in until:
            if not piles.draw:
                if not piles.refill():
                    break
                self.history.append(event("reshuffled", amount=len(piles.draw)))
            card = piles.draw.pop()
            insort(hand, card, key=by_rank)
            drawn += 1
        if card:
            self._changed(seat)
        self.history.append(_drew(seat, drawn, cause))
        return card

    def hand_over(self, takers: dict[int, int]) -> None:
        """Give each seat's hand to the seat that it maps to."""
        moved = {taker: self.cards[giver] for giver, taker in takers.items()}
        for seat, hand in sorted(moved.items()):
            self.cards[seat] = hand
            self._changed(seat)
            if len(hand) == 1:
                self.note_last_card(seat)

    def bury(self, seat: int) -> None:
        """Put a hand under the draw pile."""
        self.piles.draw[:0] = self.cards[seat]
        self.cards[seat] = []
        self._changed(seat)

    def note_last_card(self, seat: int) -> None:
        """Tell the table that the seat holds one card, and open its clap window."""
        self.history.append(event("one_left", seat))
        if self._claps:
            self.open.add(seat)

    def act(self, seat: int) -> None:
        """Begin a seat's turn: it is safe, and every other open window closes."""
        if self.open or self.catchable:
            self.catchable |= self.open
            self.catchable.discard(seat)
            self.open.clear()

    def call(self, seat: int) -> None:
        """Let a call stand until the hand next changes."""
        if seat not in self.called:
            self.called.add(seat)
            self.history.append(event("called", seat))

    def clap(self, seat: int) -> None:
        """Save the seat if it is at risk; else catch all who are, clockwise from it."""
        at_risk = self.open | self.catchable
        if seat in at_risk:
            self._make_safe(seat)
            self.history.append(event("clapped", seat))
            return
        for target in sorted(at_risk, key=lambda other: (other - seat) % len(self.cards)):
            self._punish(seat, target)

    def catch(self, seat: int, target: int) -> None:
        """Catch another seat, if it is catchable."""
        if target != seat and target in self.catchable:
            self._punish(seat, target)

    def _punish(self, seat: int, target: int) -> None:
        self._make_safe(target)
        self.history.append(event("caught", seat, target=target))
        self.draw(target, 2, "caught")

    def _make_safe(self, seat: int) -> None:
        self.open.discard(seat)
        self.catchable.discard(seat)

    def _changed(self, seat: int) -> None:
        if self.called or self.open or self.catchable:
            self.called.discard(seat)
            self._make_safe(seat)
