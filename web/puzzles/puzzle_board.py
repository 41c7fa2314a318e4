"""One puzzle in play: it takes the player's taps, and plays the answers out a move at a time."""

from collections.abc import Callable
from functools import partial

from js import document

from game.cards import SUITS, Card, Suit
from game.moves import Move
from game.puzzles.attempt import PuzzleAttempt
from game.puzzles.maker import Puzzle
from game.puzzles.solver import YOU
from game.table.messages import Scene
from web.browser import page_events, screen
from web.browser.dom import DomEvent, Element, el, fill, find_all, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.puzzles import captions, effects
from web.puzzles.open_table import OpenTable
from web.storage.settings import paced
from web.table import card_art, prompts, sound
from web.table.animation_layer import AnimationLayer
from web.table.display_names import suit_name

_DEFENCE_SECONDS = 1.0
_REFUTATION_SECONDS = 1.5


class PuzzleBoard:
    """It calls `slipped` for each wrong move and hint, and `onward` for the next puzzle."""

    def __init__(
        self, scope: Scope, puzzle: Puzzle, slipped: Action, solved: Action, onward: Action
    ) -> None:
        self._scope, self._puzzle, self._attempt = scope, puzzle, PuzzleAttempt(puzzle)
        self._slipped, self._solved = slipped, solved
        self._game = puzzle.record.rules.preset
        self._pause, self._layer = Scope(scope), AnimationLayer(scope)
        self._table = OpenTable(scope, self._attempt, self._play_card)
        self._heading, self._line = el("strong"), el("span")
        self._caption = el("p.puzzle-caption", self._heading, " ", self._line, role="status")
        self._has_lesson = False
        self._hinted: Move | None = None
        self._suits: dict[Suit | None, Element] = {suit: self._suit_button(suit) for suit in SUITS}
        self._hint = scope.button(
            say("hint.button"), self._advise, "button.quiet", data_icon="hint"
        )
        self._pass = scope.button(say("table.pass"), partial(self._play, Move(YOU, "pass")))
        self._cancel = scope.icon_button("cross", say("table.cancel"), self._take_back)
        self._retry = scope.button(say("puzzles.retry"), self._take_back, "button.primary")
        self._next = scope.button(say("puzzles.next"), onward, "button.primary")
        self._offered: list[Element] = []
        self._controls = el("div.puzzle-controls")
        parts = self._table.element, self._caption, self._table.hand, self._controls
        self.elements = (*parts, self._layer.element)
        scope.on(document, "keydown", self._on_key)

    def show(self, since: int | None = None) -> None:
        """Draw the attempt, and act out the round's events after the first `since`."""
        attempt, stage = self._attempt, self._attempt.stage
        self._scene = scene = Scene(attempt.match.view(YOU), self._puzzle.record.players)
        events = () if since is None else scene.view.history[since:]
        self._table.show(scene.view, events)
        effects.act_out(self._layer, self._table, self._game, events)
        update(self._caption, data_stage=stage)
        self._heading.textContent = captions.heading(attempt, scene)
        if stage == "solved":
            self._say(captions.lesson(self._puzzle))
            effects.celebrate(self._layer, self._table, self._game)
            self._solved()
        else:
            self._say(captions.story(scene, events) if events else captions.opening(self._puzzle))
        self._offer()
        self._pause.clear()
        if stage in ("defending", "refuting"):
            seconds = _REFUTATION_SECONDS if stage == "refuting" else _DEFENCE_SECONDS
            self._pause.after(paced(seconds), self._go_on)

    def _play_card(self, card: Card) -> None:
        move, view = Move(YOU, "play", card), self._scene.view
        if self._attempt.stage != "choosing":
            return
        if move in view.legal:
            self._play(move)
        elif button := self._table.button_of(card):
            self._say(prompts.objection(view, move))
            self._layer.shake(button)
            sound.play("refuse", felt=True)

    def _play(self, move: Move) -> None:
        self._step(partial(self._attempt.play, move))
        # The cards close up, and a second tap would land on another one.
        page_events.send("content-replaced")
        if self._attempt.stage in ("refuting", "failed"):
            self._slipped()

    def _go_on(self) -> None:
        if screen.is_held():
            self._pause.after(_DEFENCE_SECONDS, self._go_on)
        else:
            self._step(self._attempt.go_on)

    def _step(self, change: Callable[[], None]) -> None:
        seen, self._hinted = len(self._scene.view.history), None
        change()
        self.show(seen)

    def _take_back(self) -> None:
        self._attempt.take_back()
        self.show()
        page_events.send("content-replaced")

    def _advise(self) -> None:
        """The first hint at the start is the puzzle's lesson. Any other points at a move."""
        if self._attempt.stage != "choosing":
            return
        if not (self._has_lesson or self._attempt.match.record.moves):
            self._has_lesson = True
            self._say(captions.lesson(self._puzzle))
            self._slipped()
            return
        move = self._attempt.hint()
        self.show()
        self._say(captions.advice(self._puzzle, move))
        control = self._table.button_of(move.card) or self._suits.get(move.suit, self._pass)
        update(control, data_hinted=True)
        control.focus()
        if move != self._hinted:
            self._hinted = move
            self._slipped()

    def _say(self, line: str) -> None:
        self._line.textContent = line

    def _offer(self) -> None:
        """Show the buttons of this moment, and keep the focus on something that can be used."""
        for control in find_all("[data-hinted]"):
            update(control, data_hinted=None)
        if (offered := self._buttons()) != self._offered:
            self._offered = offered
            fill(self._controls, *offered)
        stage, view = self._attempt.stage, self._scene.view
        update(self._hint, aria_disabled=stage != "choosing")
        if not screen.dialogs and document.activeElement == document.body:
            cards = (self._table.button_of(card) for card in view.hand)
            in_hand = stage in ("choosing", "defending") and view.awaiting != "name"
            (next(filter(None, cards)) if in_hand else offered[0]).focus(preventScroll=True)

    def _buttons(self) -> list[Element]:
        view = self._scene.view
        match self._attempt.stage:
            case "solved":
                return [self._next]
            case "refuting" | "failed":
                return [self._retry]
            case "choosing" if view.awaiting == "name":
                return [*self._suits.values(), self._cancel, self._hint]
        return [self._hint, self._pass] if Move(YOU, "pass") in view.legal else [self._hint]

    def _suit_button(self, suit: Suit) -> Element:
        name, tile = suit_name(self._game, suit), card_art.suit_tile(self._game, suit)
        choose = partial(self._play, Move(YOU, "name", suit=suit))
        return self._scope.button(tile, choose, "name-suit", aria_label=name, title=name)

    def _on_key(self, event: DomEvent) -> None:
        if event.key == "Escape" and self._cancel in self._offered and not screen.dialogs:
            self._take_back()
