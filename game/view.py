"""What one seat may see, and what can be told from that alone."""

from typing import Literal, NamedTuple

from game.cards import Card, Suit, points
from game.elements import SURGE_RUN, Clash, clash, run_after
from game.events import Event
from game.moves import Move
from game.round import Awaiting
from game.rules import Rules
from game.seating import team_of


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
    out: tuple[int, ...] = ()
    """Under `play_on`, the seats that have gone out, in the order that they did."""
    partner_hand: tuple[Card, ...] = ()

    @property
    def at_risk(self) -> tuple[int, ...]:
        """The seats that are open or catchable."""
        return tuple(sorted(self.open + self.catchable))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have neither left nor gone out."""
        return tuple(seat for seat in range(len(self.sizes)) if seat not in self.left + self.out)

    @property
    def partner(self) -> int | None:
        """This seat's partner under `teams`, while both are at the table."""
        if self.seat is None or self.seat in self.left or not self.rules.teams:
            return None
        return next((seat for seat in self.team(self.seat) if seat != self.seat), None)

    @property
    def cannot_go_out(self) -> bool:
        """Whether `number_finish` bars this seat's only card."""
        return self.rules.number_finish and len(self.hand) == 1 and not self.hand[0].is_number

    @property
    def raised_by(self) -> Card:
        """The card that last raised the debt, while there is one."""
        plays = (event.card for event in reversed(self.history) if event.kind == "played")
        return next((card for card in plays if card and card.debt), self.played)

    def team(self, seat: int) -> tuple[int, ...]:
        """Return a seat and any partner who has not left, the lower first."""
        both = team_of(self.rules, seat, len(self.sizes))
        return tuple(each for each in both if each == seat or each not in self.left)

    def after(self, seat: int) -> int:
        """Return the next seat still in the game, in the direction of play."""
        seats, gone = len(self.sizes), self.left + self.out
        ring = ((seat + step * self.direction) % seats for step in range(1, seats + 1))
        return next((other for other in ring if other not in gone), seat)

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

    def leads_to_more(self, card: Card) -> bool:
        """Tell whether playing `card` leaves an equal number, which `multi_play` will ask about."""
        asked = self.rules.multi_play and card.is_number and self.awaiting != "surge"
        return asked and sum(held.face == card.face for held in self.hand) > 1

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
        """Rank the seats of a finished round, the winner first. Partners share a place."""
        seats = sorted(self.playing + self.out) if self.shown else []
        marks = {team: self._mark(team) for team in map(self.team, seats)}
        return [
            Standing(place, seat, self.shown[seat], points(self.shown[seat]))
            for team in sorted(marks, key=marks.__getitem__)
            for place in [1 + sum(mark < marks[team] for mark in marks.values())]
            for seat in sorted(team, key=lambda seat: seat != self.winner)
        ]

    def _mark(self, team: tuple[int, ...]) -> tuple[int, ...]:
        """Return what a place goes by: less is better."""
        lost = self.winner not in team
        if self.rules.target and self.awaiting == "over":
            return lost, -max(self.scores[seat] for seat in team)
        went_out = self.out.index(team[0]) if team[0] in self.out else len(self.out)
        return lost, went_out, sum(points(self.shown[seat]) for seat in team)
