"""What stops play: `Results`, or the pause for players who are not there."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from game.moves import DEAL, Move
from game.table.messages import Scene
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.table.prompts import is_playing
from web.table.results import Results, fetch_ahead

Send: TypeAlias = Callable[[tuple[Move, ...]], object]
ResultsActions: TypeAlias = Callable[[Dialog], Iterable[Element]]
"""Gives what `Results` shows once the game is over: buttons for its foot, and any `section`s."""

_FETCH_RESULTS_AFTER = 3
"""Seconds, which leave the line and the processor to the deal."""


class BlockingDialogs:
    def __init__(self, scope: Scope, send: Send, ending: ResultsActions, leave: Action) -> None:
        self._open, self._send, self._ending, self._leave = Scope(scope), send, ending, leave
        self.shared = False
        """Whether players may be at this screen while it shows nobody's hand."""
        self.results: Results | None = None
        self._open_for: object = None
        scope.after(_FETCH_RESULTS_AFTER, lambda: scope.spawn(fetch_ahead()))

    def show(self, scene: Scene) -> None:
        """Open the one that the scene calls for, if any, and close the one before."""
        view = scene.view
        idle = scene.pause == "idle" and (self.shared or is_playing(view))
        wanted = (view.awaiting, view.round_number) if view.turn is None else idle
        if wanted == self._open_for:
            return
        self._open_for, self.results = wanted, None
        self._open.clear()
        if view.turn is None:
            self.results = results = Results(self._open)
            foot = self._ending if view.awaiting == "over" else self._next_round
            results.open(scene, *foot(results))
        elif idle:
            pause = Dialog(self._open, say("table.idle.title"), escapable=False)
            go_on = pause.button(say("table.idle.go_on"), lambda: self._send(()), "button.primary")
            pause.show(el("p", say("table.idle.why")), go_on)

    def _next_round(self, results: Dialog) -> list[Element]:
        deal = results.button(
            say("table.results.next"), lambda: self._send((DEAL,)), "button.primary"
        )
        return [el("div.actions", deal, results.button(say("local.home"), self._leave))]
