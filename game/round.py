"""One round: its state, and how each move changes it.

`apply` trusts its caller. `Match.push` is the gate; a bot's search goes round it for speed.
"""

from collections.abc import Iterable
from typing import Literal

from game.cards import DECK, Card, Suit, fitting, suit_held_most
from game.elements import SURGE_RUN, clash, run_after
from game.events import Cause, Event, event
from game.hands import Hands
from game.moves import Move
from game.piles import Piles
from game.rules import MIN_SEATS, Rules
from game.scoring import fewest_points, takings
from game.seating import ring, team_of

Awaiting = Literal["turn", "drawn", "debt", "name", "swap", "surge", "more", "deal", "over"]

MID_TURN: frozenset[Awaiting] = frozenset(("drawn", "name", "swap", "surge", "more"))
"""Choices that belong to a turn already begun."""

_CAUSES: dict[Awaiting, Cause] = {"turn": "turn", "drawn": "drawn", "debt": "debt", "more": "more"}
_FAILED_CHALLENGE = 2
_MISSED_CALL = 2
_CALL_AT = 2


class Round:
    """A round from its turned-up card to its winner. It ends by awaiting `over`."""

    def __init__(
        self, rules: Rules, hands: Iterable[Iterable[Card]], piles: Piles, turn: int
    ) -> None:
        self.rules = rules
        self.piles = piles
        self.history: list[Event] = []
        self.hands = Hands(hands, piles, self.history, claps=rules.last_card == "clap")
        self.reseat(tuple(seat for seat, hand in enumerate(self.hands.cards) if hand), out=())
        self.turn = turn
        self.direction = 1
        self.awaiting: Awaiting = "turn"
        self.played = piles.discard[-1]
        """The card whose effect counts: the top one, unless a Surge shed another onto it."""
        self.suit: Suit | None = self.played.suit
        self.run = 0
        self.debt = 0
        self.raised_by = self.played
        """The card that last raised the debt."""
        self.drawn: Card | None = None
        self.suspect: int | None = None
        """The seat whose wild +4 can be challenged."""
        self.bluffed = False
        self.winner: int | None = None
        self.takings = 0
        """What the winner scores. Under `play_on` it is fixed early, and secret until the end."""

    def copy(self) -> "Round":
        """Return a round that plays on apart from this one, with an empty history."""
        twin = object.__new__(Round)  # `copy.copy` would take a third of a search's time.
        twin.__dict__ = self.__dict__.copy()
        twin.piles, twin.history = self.piles.copy(), []
        twin.hands = self.hands.copy(twin.piles, twin.history)
        return twin

    @property
    def top(self) -> Card:
        """The top card of the discard pile."""
        return self.piles.discard[-1]

    @property
    def is_deserted(self) -> bool:
        """Whether all have left but one seat, or one team."""
        return {*self.seated} <= {*team_of(self.rules, self.seated[0], len(self.hands.cards))}

    def after(self, seat: int) -> int:
        """Return the next seat still in the game, in the direction of play."""
        return self._next[self.direction][seat]

    def may_call(self, seat: int) -> bool:
        """Tell whether the seat is one play away from a last card that needs a call."""
        return self.rules.last_card == "call" and len(self.hands.cards[seat]) == _CALL_AT

    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal: any but `timeout`, `leave`, `deal` and `stop`."""
        if card := move.card:
            self._play(move.seat, card)
            return
        seat, verb, _, suit, target = move
        if verb == "draw":
            self._draw()
        elif verb == "pass":
            self._pass()
        elif suit is not None:
            self._name(suit)
        elif target is not None:
            if verb == "swap":
                self._swap(target)
            else:
                self.hands.catch(seat, target)
        elif verb == "challenge":
            self._challenge()
        elif verb == "call":
            self.hands.call(seat)
        else:
            self.hands.clap(seat)

    def act_on_first_card(self) -> None:
        """Let the turned-up card act, while it is the dealer's turn and as if played by them."""
        if self.played.face == "rev":
            self._reverse()
        elif self.played.debt:
            self.debt = self.played.debt
            self._wait_for(self.after(self.turn))
            self._pay()
        else:
            self._move_on()

    def leave(self, seat: int) -> None:
        """Take a seat out of the game, and settle what was waiting for it."""
        most = suit_held_most(self.hands.cards[seat])
        self.hands.bury(seat)
        self.reseat(tuple(other for other in self.seated if other != seat), self.out)
        if self.suspect == seat:
            self.suspect = None
        if self.turn == seat:
            if self.awaiting == "name":
                self._name(most)
            elif self.awaiting in ("swap", "surge", "more"):
                self._offer_surge()
            elif self.awaiting != "over":
                self._end_turn()
        if self.is_deserted:
            self.takings = 0
            self._finish(self.seated[0])
        elif len(self.playing) < MIN_SEATS and self.winner is None:
            self._finish(self.out[0])

    def stop(self, cause: Cause | None) -> None:
        """End the round as it stands: the fewest points win, unless a seat is out already."""
        self.history.append(event("stopped", cause=cause))
        self._win(fewest_points(self.hands.cards, self.playing))

    def reseat(self, seated: tuple[int, ...], out: tuple[int, ...]) -> None:
        """Say who has not left, and who has gone out under `play_on`, in order."""
        self.seated, self.out = seated, out
        self.left, self.playing, self._next = ring(len(self.hands.cards), seated, out)

    # A play, in the order of the rules.

    def _play(self, seat: int, card: Card) -> None:
        if self.awaiting == "surge":
            self._shed(card)
            return
        before, called = self.suit, seat in self.hands.called
        self._land(seat, card)
        if not (hand := self.hands.cards[seat]):
            self._go_out()
            return
        if len(hand) == 1 and not called:
            self._charge_missed_call()
        if self.rules.elements:
            self.run = run_after(card, before, self.run)
            if self.run == 1:  # Only a suited card that starts a run can have changed the suit.
                self._clash(card, before)
        if len(hand) == 1:
            self.hands.note_last_card(seat)
        if self.rules.multi_play and self.equal_numbers():
            self.awaiting = "more"
        else:
            self._take_effect(card)

    def _land(self, seat: int, card: Card) -> None:
        cause = _CAUSES[self.awaiting] if seat == self.turn else "jump_in"
        if cause == "more":
            self.run %= SURGE_RUN  # A Surge that the card before made is lost.
        else:
            self.hands.act(seat)
        deflects = self.debt and not card.debt
        self.turn, self.played, self.drawn = seat, card, None
        self.hands.lay(seat, card, "deflect" if deflects else cause)
        if card.face == "rev":
            self._reverse()
        if card.debt or deflects:
            self._pass_debt(card)
        self.suit = card.suit

    def _take_effect(self, card: Card) -> None:
        if card.suit is None:
            self.awaiting = "name"
        elif self.rules.seven_zero and card.face in ("7", "0"):
            self._pass_hands(card)
        elif self.run == SURGE_RUN:
            self._offer_surge()
        else:
            self._move_on()

    def _reverse(self) -> None:
        self.direction = -self.direction
        self.history.append(event("reversed", self.turn, amount=self.direction))

    def _pass_debt(self, card: Card) -> None:
        open_to_challenge = self.rules.challenge and card.suit is None and not self.debt
        self.suspect = self.turn if open_to_challenge else None
        if open_to_challenge:
            hand = self.hands.cards[self.turn]
            self.bluffed = self.suit is not None and any(held.suit == self.suit for held in hand)
        if card.debt:
            self.debt, self.raised_by = self.debt + card.debt, card
        kind = "debt" if card.debt else "deflected"
        self.history.append(event(kind, self.turn, target=self.after(self.turn), amount=self.debt))

    def _go_out(self) -> None:
        seat, victim = self.turn, self.after(self.turn)
        if self.debt:
            self.hands.draw(victim, self.debt, "debt")
        if self.rules.teams or not self.rules.play_on:
            self._win(seat)
            return
        self._fix_takings(seat)
        self.reseat(self.seated, (*self.out, seat))
        self.history.append(event("went_out", seat, amount=len(self.out)))
        self.run = 0
        if len(self.playing) < MIN_SEATS:
            self._finish(self.out[0])
        elif self.debt:
            self.turn = victim
            self._end_turn()
        else:
            self._move_on()

    def equal_numbers(self) -> list[Card]:
        """Return the cards that the seat on turn could add to the number that it has played."""
        hand = self.hands.cards[self.turn]
        return [card for card in hand if card.is_number and card.face == self.played.face]

    def _charge_missed_call(self) -> None:
        if self.rules.last_card == "call":
            self.hands.draw(self.turn, _MISSED_CALL, "no_call")

    def _clash(self, card: Card, before: Suit | None) -> None:
        if outcome := clash(card, before):
            loser = self.after(self.turn) if outcome == "overpowered" else self.turn
            self.history.append(event(outcome, self.turn, card, before, loser))
            self.hands.draw(loser, 1, outcome)

    def _name(self, suit: Suit) -> None:
        self.suit = suit
        self.history.append(event("named", self.turn, suit=suit))
        self._move_on()

    def _pass_hands(self, card: Card) -> None:
        if card.face == "0":
            self._rotate()
        elif len(self.playing) == MIN_SEATS:
            self._swap(self.after(self.turn))
        else:
            self.awaiting = "swap"

    def _swap(self, target: int) -> None:
        self.history.append(event("swapped", self.turn, target=target))
        self.hands.hand_over({self.turn: target, target: self.turn})
        self._offer_surge()

    def _rotate(self) -> None:
        self.history.append(event("rotated", self.turn, amount=self.direction))
        self.hands.hand_over({seat: self.after(seat) for seat in self.playing})
        self._offer_surge()

    def _offer_surge(self) -> None:
        if self.run == SURGE_RUN:
            self.run = 0
            self.history.append(event("surged", self.turn, suit=self.suit))
            if self.sheddable():
                self.awaiting = "surge"
                return
        self._move_on()

    def sheddable(self) -> list[Card]:
        """Return the cards that the seat on turn could add to a Surge."""
        hand = self.hands.cards[self.turn]
        return [card for card in hand if card.is_number and card.suit == self.suit]

    def _shed(self, card: Card) -> None:
        called = self.turn in self.hands.called
        self.hands.lay(self.turn, card, "surge")
        if not (hand := self.hands.cards[self.turn]):
            self._go_out()
            return
        if len(hand) == 1 and not called:
            self._charge_missed_call()
        if len(hand) == 1:
            self.hands.note_last_card(self.turn)
        self._move_on()

    def _move_on(self) -> None:
        victim, face = self.after(self.turn), self.played.face
        if self.debt:
            self._wait_for(victim, "debt")
            if self.rules.stacking == "off" and not self.rules.deflect and self.suspect is None:
                self._pay()
        elif face == "skip" or (face == "rev" and len(self.playing) == MIN_SEATS):
            self.history.append(event("skipped", victim))
            self._wait_for(self.after(victim))
        else:
            self.turn, self.awaiting = victim, "turn"

    # The other moves.

    def _draw(self) -> None:
        self.hands.act(self.turn)
        if self.awaiting == "debt":
            self._pay()
            return
        fits = fitting(self.piles.discard[-1], self.suit)
        most = len(DECK) if self.rules.draw_to_match else 1
        card = self.hands.draw(self.turn, most, "turn", until=fits)
        if card in fits:
            self.drawn, self.awaiting = card, "drawn"
        else:
            self._end_turn()

    def _pass(self) -> None:
        if self.awaiting == "drawn":
            self.history.append(event("kept", self.turn))
            self._end_turn()
        elif self.awaiting == "more":
            self.history.append(event("declined", self.turn, cause="more"))
            self._take_effect(self.played)
        else:
            self.history.append(event("declined", self.turn))
            self._move_on()

    def _pay(self) -> None:
        self.hands.draw(self.turn, self.debt, "debt")
        self._end_turn()

    def _challenge(self) -> None:
        assert self.suspect is not None
        self.hands.act(self.turn)
        verdict: Literal["bluffed", "honest"] = "bluffed" if self.bluffed else "honest"
        self.history.append(event(verdict, self.turn, target=self.suspect))
        if self.bluffed:
            self.hands.draw(self.suspect, self.debt, verdict)
            self._drop_pending()
            self._wait_for(self.turn)
        else:
            self.hands.draw(self.turn, self.debt + _FAILED_CHALLENGE, verdict)
            self._end_turn()

    def _end_turn(self) -> None:
        self._drop_pending()
        self.turn, self.awaiting = self.after(self.turn), "turn"

    def _drop_pending(self) -> None:
        self.debt, self.suspect, self.drawn = 0, None, None

    def _wait_for(self, seat: int, awaiting: Awaiting = "turn") -> None:
        self.turn, self.awaiting = seat, awaiting

    # The end.

    def _win(self, seat: int) -> None:
        self._fix_takings(seat)
        self._finish(self.out[0] if self.out else seat)

    def _fix_takings(self, seat: int) -> None:
        if not self.out:
            self.takings = takings(self.rules, self.hands.cards, seat)

    def _finish(self, winner: int) -> None:
        self._drop_pending()
        self.hands.open, self.hands.catchable = set(), set()
        self.winner, self.awaiting = winner, "over"
        self.history.append(event("won", winner, amount=self.takings))
