"""What one seat may see, and what can be told from that alone."""

from typing import Literal, NamedTuple

from game.cards import Card, Suit, points
from game.elements import SURGE_RUN, Clash, clash, run_after
from game.events import Event
from game.moves import Move
from game.round import Awaiting
from game.rules import Rules


class Standing(NamedTuple):
    """A seat's result in a finished round."""

    place: int
    seat: int
    cards: tuple[Card, ...]
    points: int


class View(NamedTuple):
    """The table from one seat, or from a watcher's chair (`seat` is None). Seats ascend."""

    rules: Rules
    seat: int | None
    hand: tuple[Card, ...]
    drawn: Card | None
    """The card that this seat has just drawn and may play."""
    legal: tuple[Move, ...]
    may_call: bool
    """Whether this seat could call now, and has not."""
    sizes: tuple[int, ...]
    top: Card
    played: Card
    """The card whose effect counts: the top one, unless a Surge shed another onto it."""
    suit: Suit | None
    direction: int
    awaiting: Awaiting
    turn: int | None
    decision: int
    """Counts the decisions made in the game. Calls, claps and catches leave it alone."""
    debt: int
    suspect: int | None
    """The seat whose wild +4 can be challenged."""
    run: int
    draw_count: int
    called: tuple[int, ...]
    open: tuple[int, ...]
    catchable: tuple[int, ...]
    left: tuple[int, ...]
    round_number: int
    winner: int | None
    scores: tuple[int, ...]
    shown: tuple[tuple[Card, ...], ...]
    """Every hand once the round is over; until then, empty."""
    history: tuple[Event, ...]
    """All that has happened in this round."""

    @property
    def at_risk(self) -> tuple[int, ...]:
        """The seats that are open or catchable."""
        return tuple(sorted(self.open + self.catchable))

    def after(self, seat: int) -> int:
        """Return the next seat still in the game, in the direction of play."""
        seats = len(self.sizes)
        ring = ((seat + step * self.direction) % seats for step in range(1, seats + 1))
        return next(other for other in ring if other not in self.left)

    def news_since(self, earlier: "View | None") -> tuple[Event, ...]:
        """Return the events of this round that an earlier view of the game did not have."""
        same_round = earlier is not None and earlier.round_number == self.round_number
        return self.history[len(earlier.history) :] if earlier and same_round else self.history

    def preview(self, card: Card) -> Clash | Literal["surged"] | None:
        """Tell what the elements would make of playing `card` now."""
        if not self.rules.elements or self.awaiting == "surge" or len(self.hand) == 1:
            return None
        if run_after(card, self.suit, self.run) == SURGE_RUN:
            return "surged"
        return clash(card, self.suit)

    def needs_suit(self, move: Move) -> bool:
        """Tell whether a suit must be named after a move: it plays a wild, and not as last card."""
        return move.card is not None and move.card.suit is None and len(self.hand) > 1

    def discards(self) -> list[Card]:
        """Return the cards seen going onto the discard pile and still in it, top card last."""
        pile: list[Card] = []
        for event in self.history:
            if event.kind == "reshuffled":
                del pile[:-1]
            elif event.card and event.kind in ("turned", "played"):
                pile.append(event.card)
        return pile

    def standings(self) -> list[Standing]:
        """Rank the seats: the winner, then by fewest points; at a long game's end, by totals."""
        hands = {seat: hand for seat, hand in enumerate(self.shown) if seat not in self.left}
        by_totals = self.rules.target and self.awaiting == "over"
        marks = {
            seat: (seat != self.winner, -self.scores[seat] if by_totals else points(hand))
            for seat, hand in hands.items()
        }
        places = {seat: 1 + sum(mark < marks[seat] for mark in marks.values()) for seat in hands}
        return sorted(
            Standing(places[seat], seat, hand, points(hand)) for seat, hand in hands.items()
        )
