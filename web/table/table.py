"""The table screen: it is shown the host's updates, and hands back the player's moves."""

from collections.abc import Callable, Collection
from contextlib import suppress

from js import document
from pyodide.ffi import JsException

from game.cards import Card
from game.moves import SHOUTS, Move, Verb
from game.table.guest import Update
from game.table.messages import Scene
from web.browser import page_events, screen
from web.browser.dom import Child, DomEvent, Element, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.table import keyboard, prompts, sound
from web.table.animation_layer import Animation
from web.table.blocking_dialogs import BlockingDialogs, ResultsActions, Send
from web.table.board import Board, Landmark
from web.table.pending_move import PendingMove
from web.table.picker import Picker
from web.table.status_line import StatusLine

_ANSWER_SECONDS = 4
"""Seconds to wait for the host's answer before a card goes back to the hand."""


class Table:
    """Fills `main`."""

    _scene: Scene
    _turn: PendingMove

    def __init__(
        self, scope: Scope, main: Element, send: Send, ending: ResultsActions, leave: Action
    ) -> None:
        self._scope, self._main, self._send = scope, main, send
        self._status = StatusLine(scope, self._run_out)
        self._board = Board(scope, main, self._attempt, self._status)
        self._picker: Picker | None = None
        self.dialogs = BlockingDialogs(scope, send, ending, leave)
        self._waiting = Scope(scope)
        self._outbox: tuple[Move, ...] | None = None
        self._held_back: list[Update] | None = None
        self._pointed: tuple[Move | Landmark, ...] = ()
        self._marked: list[Element] = []
        self.tools: Element = self._board.tools
        """A place for up to three icon buttons."""
        self.veto: Callable[[Move], str | None] = lambda _: None
        """Asked before each legal move. If it gives a reason, that is shown instead."""
        self.sends_first = False
        """Whether others are waiting for each move, so that it must not wait for a frame."""
        page_events.send("game-started")

    def show(self, update: Update) -> None:
        """Draw the scene for its seat, and act out its events."""
        if self._held_back is not None:
            self._held_back.append(update)
            if update.scene.view.seat != self._scene.view.seat:
                self._flush()  # A hand must not outstay its holder by even a frame.
            return
        scene, events, refusal = update
        view = scene.view
        if not hasattr(self, "_scene"):
            self._turn = PendingMove(view)
            self._scope.on(document, "keydown", self._key)
            document.documentElement.dataset.game = view.rules.preset
            events = events or (() if view.decision else view.history)
        elif view.decision != self._scene.view.decision or view.seat != self._scene.view.seat:
            self._board.advice.drop_objection()
        self._scene = scene
        self._turn.see(view)
        if refusal:
            self._take_back()
            self._object(say(f"refusal.{refusal.reason}"), refusal.move)
        if self._turn.sent is None:
            self._outbox = None
            self._waiting.clear()
        self._status.show(scene)
        self._board.show(scene, self._turn, events)
        if view.drawn and any(event.kind == "drew" for event in events):
            self._board.hand.focus(view.drawn)
        elif events and view.awaiting == "more" and view.legal and not screen.dialogs:
            self._board.hand.focus(next(move.card for move in view.legal if move.card))
        self.dialogs.show(scene)
        self._settle()

    def point(self, line: Child, *targets: Move | Landmark, focus: bool = False) -> None:
        """Show a line until `unpoint`, with an arrow, and any `focus`, at the first target seen."""
        self._pointed = targets
        self._board.advice.advise(line)
        self._aim(focus=focus)

    def unpoint(self, line: Child = None) -> None:
        """Withdraw the line that is showing; given a `line`, only if it is that one."""
        if line is None or line == self._board.advice.standing:
            self.point(None)

    def mark_drawn(self, cards: Collection[Card]) -> None:
        """Mark these cards of the hand as just drawn, and no others."""
        for element in self._marked:
            update(element, data_drawn=None, aria_description=None)
        self._marked = [slot.element for card in cards if (slot := self._board.hand.slot(card))]
        for element in self._marked:
            update(element, data_drawn=say("passing.drawn"), aria_description=say("passing.drawn"))

    def turn_to(self, seat: int) -> None:
        """Put a seat at the foot of the next scenes that show no hand."""
        self._board.players.turn_to(seat)

    def make_way(self, sheet: Scope, seat: int) -> None:
        """While a sheet covers the table's foot, turn the table so that it hides only `seat`."""
        update(self._main, data_passing=True)
        sheet.defer(lambda: update(self._main, data_passing=None))
        self.turn_to(seat)
        self._board.players.show(self._scene)

    def keep_clap(self) -> None:
        """Keep a heard clap for after the wild being picked, if that will leave one card."""
        wild = self._turn.wild
        if wild and len(self._turn.hand) == 2:
            self._try(Move(wild.seat, "clap"))

    def _attempt(self, verb: Verb, card: Card | None = None, target: int | None = None) -> None:
        if (seat := self._scene.view.seat) is not None:
            self._try(Move(seat, verb, card, target=target))

    def _try(self, move: Move) -> None:
        self._flush()
        turn = self._turn
        if turn.is_repeat(move):
            return
        if reason := turn.objection(move) or self.veto(move):
            self._object(reason, move)
        else:
            self._hand_back(turn.shout(move) if move.verb in SHOUTS else turn.decide(move), move)

    def _hand_back(self, moves: tuple[Move, ...], made: Move | None = None) -> None:
        """Set a move's card going, and leave the slow work until that has reached the screen."""
        self._board.advice.drop_objection()
        self._outbox = moves
        if motion := self._board.launch(self._turn, made):
            self._scope.spawn(self._flush_once_moving(motion))
            # A shout may be in a race, so only its drawing waits.
            if moves and (self.sends_first or moves[0].verb in SHOUTS):
                self._held_back = []
                self._send(moves)
        else:
            self._flush()

    async def _flush_once_moving(self, motion: Animation) -> None:
        with suppress(JsException):  # The card was taken away before it could move.
            await motion.ready
        self._flush()

    def _flush(self) -> None:
        moves, self._outbox = self._outbox, None
        if moves is None:
            return
        if self._turn.sent in moves:
            self._waiting.after(_ANSWER_SECONDS, self._give_up)
            if self._turn.leaving:
                self._board.throw(self._turn)
                sound.play("play", felt=True)
        self._settle()
        answers, self._held_back = self._held_back, None
        if moves and answers is None:
            self._send(moves)
        for answer in answers or ():
            self.show(answer)

    def _run_out(self) -> None:
        self._flush()
        # The clock calls LAST CARD! for a seat before it plays, so the picker does too.
        if self._turn.wild and self._turn.view.may_call:
            self._attempt("call")
        self._hand_back(self._turn.run_out())

    def _cancel_wild(self) -> None:
        self._flush()
        # Once its suit has been picked, the wild is on its way to the host.
        if self._turn.wild:
            self._take_back()

    def _give_up(self) -> None:
        self._flush()  # The answer may be among the updates that a shout holds back.
        if self._turn.sent:
            self._take_back()

    def _take_back(self) -> None:
        self._outbox = None
        self._turn.take_back()
        self._board.take_back(self._turn)
        self._settle()

    def _object(self, reason: str, move: Move) -> None:
        self._board.advice.object(reason)
        sound.play("refuse", felt=True)
        if control := self._board.control(move):
            self._board.layer.shake(control)

    def _settle(self) -> None:
        """Bring the picker, the arrow and the focus into line with the turn."""
        turn = self._turn
        if self._picker and not (turn.picking and self._picker.decision == turn.view.decision):
            self._picker.close()
            self._picker = None
        if turn.picking and not self._picker:
            self._picker = Picker(self._scope, self._scene, self._try)
            self._picker.show(self._board.hand.element, self._cancel_wild if turn.wild else None)
            self._aim(focus=True)
        self._board.actions.buttons["clap"].set(data_queued=turn.clap_follows)
        self._aim()
        self._board.keep_focus()

    def _aim(self, *, focus: bool = False) -> None:
        controls = (self._control(target) for target in self._pointed)
        control = next((each for each in controls if each is not None), None)
        self._board.advice.point_at(control)
        if focus and control is not None:
            control.focus(preventScroll=True)

    def _control(self, target: Move | Landmark) -> Element | None:
        if self._picker:
            return self._picker.buttons.get(target) if isinstance(target, Move) else None
        return self._board.control(target)

    def _key(self, event: DomEvent) -> None:
        self._flush()
        key, hand, view = keyboard.pressed(event), self._board.hand, self._scene.view
        hand.set(data_keys=True)
        match key:
            case "?":
                keyboard.show_keys(self._scope)
            case "c" if view.rules.last_card != "sign":
                self._attempt(view.rules.last_card)
            case "x" if catchable := prompts.catchable(view):
                self._attempt("catch", target=catchable[0])
            case "p" if view.partner_hand:
                self._board.advice.object(prompts.partner_holds(view))
            case "t" if time := self._board.round_clock.words:
                self._board.advice.object(time)
            case "Escape" if self._turn.wild:
                self._cancel_wild()
            case str() if self._picker:
                if not self._picker.press(key):
                    return
            case "d":
                self._attempt("draw")
            case "k":
                self._attempt("pass")
            case _ if not hand.press(key):
                return
        event.preventDefault()
