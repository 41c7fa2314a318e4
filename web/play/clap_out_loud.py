"""The checkbox that lets a real clap save the people at this device."""

from collections.abc import Callable, Collection
from typing import ClassVar

from js import document

from game.moves import Move
from game.view import View
from web.browser import assets, screen
from web.browser.dom import el, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.table import sound
from web.table.table import Table


class ClapOutLoud:
    """Calls `act` with a clap for each of `people` who is at risk, and its onset in seconds."""

    wanted: ClassVar[bool] = False
    """The choice lasts from one game to the next, but every visit starts with it off."""

    def __init__(
        self,
        scope: Scope,
        table: Table,
        people: Collection[int],
        act: Callable[[tuple[Move, ...], float], object],
        music: sound.Music,
    ) -> None:
        self._table, self._people, self._act, self._music = table, people, act, music
        self._at_risk: list[int] = []
        self._offered = self.live = False
        self._listening = Scope(scope)
        name = say("microphone.switch")
        self._box = el("input.cover", type="checkbox", aria_label=name, title=name)
        self._label = el(
            "label.button.icon.microphone", self._box, data_icon="microphone", hidden=True
        )
        table.tools.append(self._label)
        scope.on(self._box, "change", lambda _: self._want(self._box.checked))
        scope.on(document, "visibilitychange", lambda _: self._restart())

    def show(self, view: View) -> None:
        """Follow the game. Call it before the table shows the same view, and sounds it."""
        self._at_risk = [seat for seat in view.at_risk if seat in self._people]
        self._hush()
        seated = any(seat not in view.left for seat in self._people)
        offered = view.rules.last_card == "clap" and view.awaiting != "over" and seated
        if offered != self._offered:
            self._offered = offered
            update(self._label, hidden=not offered)
            self._restart()

    def _want(self, wanted: bool) -> None:
        ClapOutLoud.wanted = wanted
        self._restart(explain=True)

    def _restart(self, *, explain: bool = False) -> None:
        self._listening.clear()
        self._box.checked = self.wanted
        if self.wanted and self._offered and not document.hidden:
            self._listening.spawn(self._listen(explain))

    async def _listen(self, explain: bool) -> None:
        try:
            await assets.load("microphone")
        except assets.Unavailable:
            self._fail(say("microphone.unreachable"))
            return
        from web.microphone.clap_listener import ClapListener

        await ClapListener(
            self._listening, self._label, self._heard, self._set_live, self._fail
        ).open(explain=explain)

    def _fail(self, line: str) -> None:
        self._want(False)
        screen.toast(line)

    def _set_live(self, live: bool) -> None:
        self.live = live
        self._music.hold(live)
        self._hush()

    def _hush(self) -> None:
        # The speaker is next to the microphone, and would drown the one clap that matters.
        sound.hushed = self.live and bool(self._at_risk)

    def _heard(self, onset: float) -> None:
        self._table.keep_clap()
        for seat in self._at_risk:
            self._act((Move(seat, "clap"),), onset)
