"""The log: the latest sentences at the table, and the whole round's on request."""

from collections import deque

from game.events import Event
from game.table.messages import Scene
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.table.display_names import player_name
from web.table.event_sentences import tell_from
from web.table.term_pictures import with_pictures

_MOST_LINES = 60


class Log:
    """Follows the view's history, so that it is whole again after a reload."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._scene: Scene | None = None
        self._told: tuple[Event, ...] = ()
        self._lines: deque[Element] = deque()
        self._log = el("div", role="log", aria_label=say("table.log"))
        whole = scope.button(None, self._open, "whole-log", aria_label=say("table.whole_log"))
        self.element = el("div.log-preview", self._log, whole)

    def show(self, scene: Scene) -> None:
        history, told = scene.view.history, self._told
        self._scene, self._told = scene, history
        if history[: len(told)] != told:
            told = ()
            self._lines.clear()
            self._log.replaceChildren()
        start = max(len(told), len(history) - _MOST_LINES)
        lines = [el("p", sentence) for sentence in tell_from(start, history, scene)]
        for index, line in enumerate(lines, start):
            line.style.order = -index
        if lines:
            self._log.append(*lines)
            self._lines.extend(lines)
        while len(self._lines) > _MOST_LINES:
            self._lines.popleft().remove()

    def _open(self) -> None:
        if scene := self._scene:
            title = say("table.log")
            names = [player_name(scene.players, seat) for seat in range(len(scene.players))]
            sentences = tell_from(0, scene.view.history, scene)
            lines = (el("li", *with_pictures(sentence, names)) for sentence in sentences)
            listed = el("ol.event-list", *lines, tabindex=0, aria_label=title)
            dialog = Dialog(self._scope, title)
            dialog.show(listed, dialog.button(say("table.close"), dialog.close, autofocus=True))
            listed.scrollTop = listed.scrollHeight
