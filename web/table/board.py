"""The table's parts, put together and drawn from a scene."""

from collections.abc import Sequence
from typing import Literal, Protocol

from js import document

from game.cards import Card
from game.events import Event
from game.moves import SHOUTS, Move, Verb
from game.table.messages import Scene
from web.browser import screen
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.table.action_buttons import ActionButtons
from web.table.advice_line import AdviceLine
from web.table.animation_layer import Animation, AnimationLayer, Spot, spot
from web.table.event_effects import EventEffects
from web.table.finish_notice import FinishNotice
from web.table.hand import Hand
from web.table.log import Log
from web.table.pending_move import PendingMove
from web.table.piles import TableCentre
from web.table.repeated_taps import Taps
from web.table.round_clock import RoundClock
from web.table.seats import Seats
from web.table.status_line import StatusLine

Landmark = Literal["top", "wheel"]

_MOST_EVENTS = 16
"""More than this at once is catching up, not something to watch."""


class Attempt(Protocol):
    """Hears what the player tries to do, allowed or not."""

    def __call__(self, verb: Verb, card: Card | None = None, target: int | None = None) -> None: ...


class Board:
    def __init__(self, scope: Scope, main: Element, attempt: Attempt, status: StatusLine) -> None:
        taps = Taps()
        self.tools = el("div.tools")
        self.players = Seats(scope, lambda seat: attempt("catch", target=seat))
        self.piles = TableCentre(scope, lambda: attempt("draw"))
        self.hand = Hand(scope, taps, lambda card: attempt("play", card))
        self.actions = ActionButtons(scope, attempt)
        self.advice = AdviceLine(scope)
        self.layer = AnimationLayer(scope)
        self.round_clock = RoundClock(scope)
        self._log, self._finish = Log(scope), FinishNotice()
        self._main = main
        self._seat: int | None = None
        parts = (self._log, self.players, self.piles, self.round_clock, status, self.advice)
        elements = (part.element for part in (*parts, self._finish, self.hand))
        board = el("div.board", self.tools, *elements, *self.actions.elements)
        main.append(el("h1.visually-hidden", say("table.title")), board, self.layer.element)
        taps.listen(scope, board)

    def show(self, scene: Scene, turn: PendingMove, events: Sequence[Event]) -> None:
        view = scene.view
        if view.seat != self._seat or any(event.kind == "dealt" for event in events):
            self._seat = view.seat
            self.hand.clear()
        self.players.show(scene)
        self.actions.show(scene)
        self.round_clock.show(scene)
        self._log.show(scene)
        self._finish.show(view)
        discards = self.piles.show(view, turn.leaving)
        held = self.hand.show(view, turn.hand)
        victim = None if view.turn == view.seat else view.turn
        face = None if victim is None else self.players.seats[victim].portrait
        self.piles.debt.show(view, face, self.piles.element)
        if 0 < len(events) <= _MOST_EVENTS and not document.hidden:
            EventEffects(self.layer, self.piles, self.players.seats, view).run(
                events, held, discards
            )

    def launch(self, turn: PendingMove, move: Move | None) -> Animation | None:
        """The first, cheap sign of a move: its card sets off, or its control answers."""
        if move is None or document.hidden:
            return None
        if move.verb not in SHOUTS and (slot := self.hand.slot(turn.leaving)):
            return self.layer.depart(slot.element, *self.hand.way_to(self.piles.discards.element))
        if (control := self.control(move)) is None:
            return None
        if move.verb in SHOUTS:
            return self.layer.flash(control)
        return self.layer.bump(control, size=1.12)

    def throw(self, turn: PendingMove) -> None:
        """Move the player's card to the pile at once, ahead of the host's answer."""
        if slot := self.hand.slot(turn.leaving):
            origin, end = spot(slot.picture), spot(self.piles.discards.element)
            # Of two cards alike, this button may be the one that stays.
            for motion in slot.element.getAnimations():
                motion.cancel()
            self.hand.show(turn.view, turn.hand)
            self._land(self.piles.show(turn.view, turn.leaving), origin, end)

    def take_back(self, turn: PendingMove) -> None:
        """Return a thrown card to the hand."""
        self.piles.show(turn.view, None)
        if held := self.hand.show(turn.view, turn.hand):
            self._land(held, spot(self.piles.discards.element), spot(held[0]))

    def control(self, move: Move | Landmark) -> Element | None:
        """The card or button that makes a move, or None; or else a landmark."""
        if not isinstance(move, Move):
            return (self.piles.discards if move == "top" else self.piles.wheel).element
        if move.card:
            slot = self.hand.slot(move.card)
            return slot.element if slot else None
        if move.verb == "catch" and move.target is not None:
            return self.players.seats[move.target].catch.element
        button = self.piles.pile if move.verb == "draw" else self.actions.buttons.get(move.verb)
        return button.element if button else None

    def keep_focus(self) -> None:
        """If the focused control has gone, go to the hand."""
        lost = document.activeElement.matches("body, main, [hidden]")
        if lost and not screen.dialogs and not self.hand.focus():
            self._main.focus()

    def _land(self, pictures: list[Element], origin: Spot, end: Spot) -> None:
        for picture in pictures[-1:]:
            self.layer.arrive(picture, origin, end)
