"""Shows each tip once on this device, on the table's line of advice."""

from collections.abc import Callable

from game.table.guest import Update
from game.view import View
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.browser.timing import now
from web.i18n.words import say
from web.play.tip_choice import to_act_on, to_follow
from web.storage import store
from web.table.display_names import idiom
from web.table.table import Table

_SECONDS_SHOWN = 6
_SECONDS_TO_READ = 3


class Tips:
    """Tell it of each update, after the table. It keeps its tips while `is_paused`."""

    def __init__(self, scope: Scope, table: Table, is_paused: Callable[[View], bool]) -> None:
        stored = store.read("tips")
        self._given: list[object] = stored if isinstance(stored, list) else []
        self._table, self._is_paused = table, is_paused
        self._timer = Scope(scope)
        self._line: Element | None = None
        self._urged: str | None = None
        self._read_by = 0.0

    def see(self, update: Update) -> None:
        view = update.scene.view
        if self._is_paused(view):
            self._withdraw()
            return
        if view.seat is None or view.turn is None or idiom(view.rules.preset) == "elements":
            return
        pressing = to_act_on(view)
        played = any((event.kind, event.seat) == ("played", view.seat) for event in update.events)
        if self._urged in pressing and not played:
            return
        if self._urged:
            self._withdraw()
        # News that comes while a tip is being read keeps its tip for the next time.
        news = to_follow(view, update.events) if now() >= self._read_by else []
        if tip := next((tip for tip in pressing + news if tip not in self._given), None):
            self._give(tip)
            self._urged = tip if tip in pressing else None

    def _give(self, tip: str) -> None:
        self._given.append(tip)
        store.write("tips", self._given)
        self._read_by = now() + _SECONDS_TO_READ
        self._line = el("span.tip", say(f"tips.{tip}"))
        self._table.point(self._line)
        self._timer.clear()
        self._timer.after(_SECONDS_SHOWN, self._withdraw)

    def _withdraw(self) -> None:
        self._timer.clear()
        self._urged, self._read_by = None, 0
        if self._line is not None:
            self._table.unpoint(self._line)
