"""The player's turn while it is being made: a wild that waits for its suit, a move on its way."""

from game.cards import Card, suit_held_most
from game.moves import SHOUTS, Move
from game.view import View
from web.table import prompts


class PendingMove:
    """Its methods return the moves to send to the host now, which may be none."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.wild: Move | None = None
        """The play that the picker is open for. Its card is still in the hand."""
        self.sent: Move | None = None
        """The decision that the host has yet to answer."""
        self.clap_follows = False

    def see(self, view: View) -> None:
        """Take a new view. What was begun for another decision is forgotten."""
        before, self.view = self.view, view
        if (view.decision, view.seat) != (before.decision, before.seat) or not view.legal:
            self.take_back()

    def take_back(self) -> None:
        self.wild, self.sent, self.clap_follows = None, None, False

    @property
    def picking(self) -> bool:
        """Whether a suit or a seat is being asked for."""
        asked = any(move.verb in ("name", "swap") for move in self.view.legal)
        return self.sent is None and (self.wild is not None or asked)

    @property
    def leaving(self) -> Card | None:
        """The card that is shown on the pile before the host has agreed."""
        return self.sent.card if self.sent and self.sent.card in self.view.hand else None

    @property
    def hand(self) -> list[Card]:
        hand = list(self.view.hand)
        if self.leaving:
            hand.remove(self.leaving)
        return hand

    def is_repeat(self, move: Move) -> bool:
        """Whether a move comes on top of one that stands, or that the host has yet to answer."""
        if move.verb in SHOUTS:
            return move.verb == "call" and move.seat in self.view.called
        return self.sent is not None

    def objection(self, move: Move) -> str | None:
        """Why the view does not offer a move; None if it does."""
        view = self.view
        offered = {
            "call": view.may_call,
            "clap": prompts.is_playing(view),
            "catch": prompts.is_playing(view),
            "name": self.picking,
        }
        return None if offered.get(move.verb, move in view.legal) else prompts.objection(view, move)

    def decide(self, move: Move) -> tuple[Move, ...]:
        """Make a legal move, or pick a suit for the wild."""
        if self.view.needs_suit(move):
            self.wild = move
            return ()
        moves = [self.wild, move] if self.wild and move.verb == "name" else [move]
        if self.clap_follows and move.verb in ("name", "swap"):
            moves.append(Move(move.seat, "clap"))
        self.take_back()
        self.sent = moves[0]
        return tuple(moves)

    def shout(self, move: Move) -> tuple[Move, ...]:
        """Call, clap or catch. A clap at a picker waits for the play, unless it saves now."""
        if move.verb == "clap" and self.picking and move.seat not in self.view.at_risk:
            self.clap_follows = True
            return ()
        return (move,)

    def run_out(self) -> tuple[Move, ...]:
        """When time is up at the picker, play the wild as the clock would."""
        if self.wild is None:
            return ()
        return self.decide(Move(self.wild.seat, "name", suit=suit_held_most(self.view.hand)))
