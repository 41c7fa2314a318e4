"""The chances of the hidden cards, as one seat can work them out."""

from game.bots.card_counting import COPIES, Memory
from game.cards import ACTIONS, CARDS, NUMBERS, SUITS, Card, Suit
from game.view import View

FACES = NUMBERS + ACTIONS
RANKS: dict[Suit, dict[str, int]] = {
    suit: {face: Card(suit + face).rank for face in FACES} for suit in SUITS
}
WILD, WILD_FOUR = Card("W"), Card("W+4")

_USUAL_HAND = 7
_SPANS = {suit: slice(ranks["0"], ranks["+2"] + 1) for suit, ranks in RANKS.items()}


class Guess:
    """Some hidden cards: how many there are, and how many of each kind to expect."""

    def __init__(self, size: int, expected: list[float]) -> None:
        self.size = size
        self.expected = expected
        self.in_suit = {suit: sum(expected[span]) for suit, span in _SPANS.items()}
        self.wilds = expected[WILD.rank] + expected[WILD_FOUR.rank]

    def any_of(self, expected: float) -> float:
        """Return the chance of at least one card of a sort, given how many to expect."""
        return 1 - float(max(1 - expected / self.size, 0) ** self.size)

    def with_face(self, face: str, but: Suit | None = None) -> float:
        """Return how many suited cards with a face to expect, leaving out one suit."""
        total = 0.0
        if face in FACES:
            for suit in SUITS:
                if suit != but:
                    total += self.expected[RANKS[suit][face]]
        return total

    def fitting(self, suit: Suit, face: str) -> float:
        """Return how many suited cards to expect that fit on a face, with a suit in force."""
        return self.in_suit[suit] + self.with_face(face, but=suit)


class Odds:
    """A guess at each other seat's hand, and at all the cards that this seat cannot see."""

    def __init__(self, view: View, memory: Memory) -> None:
        unseen = [COPIES[rank] - memory.discarded[rank] for rank in range(len(CARDS))]
        for card in view.hand + view.partner_hand:
            unseen[card.rank] -= 1
        self.unseen = Guess(max(sum(unseen), 1), [float(count) for count in unseen])
        self.hands = {
            seat: Guess(size, memory.expect(seat, size, unseen))
            for seat, size in enumerate(view.sizes)
            if size and seat not in (view.seat, view.partner)
        }
        if view.partner is not None:
            # Features about rivals must find nothing to say of a partner, who has its own.
            share = _USUAL_HAND / self.unseen.size
            self.hands[view.partner] = Guess(_USUAL_HAND, [share * count for count in unseen])
        self.suit_before = memory.suit_before
