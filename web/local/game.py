"""A local game on the screen: it joins the host, the table, the saves and the menu."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from js import document

from game.bots import Bot
from game.moves import Move
from game.record import Record
from game.table.guest import Update
from game.table.local import Updates
from game.table.messages import Scene
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n import language
from web.i18n.words import say
from web.local import results_links
from web.local.autosave import Autosave
from web.local.host_runner import HostRunner
from web.play.clap_out_loud import ClapOutLoud
from web.play.device import Device
from web.play.hint import Hint
from web.play.menu import Menu
from web.play.phone_passing import PhonePassing
from web.play.tips import Tips
from web.storage.saves import SaveSlot
from web.table.table import Table
from web.widgets import crash_dialog


class Guide(Protocol):
    """Runs a scripted game, which is not saved."""

    @property
    def bots(self) -> Mapping[int, Bot]:
        """Who plays in place of the bots that the record names."""

    def attach(self, game: "LocalGame", scope: Scope) -> None:
        """Join the table, which lasts as long as `scope`."""

    def ending(self, dialog: Dialog) -> list[Element]:
        """What `Results` offers."""


def new_seed() -> str:
    return os.urandom(16).hex()


class LocalGame:
    """Takes over the screen, and plays on from a record that seats at least one person."""

    def __init__(
        self, record: Record, slot: SaveSlot | None = None, guide: Guide | None = None
    ) -> None:
        self.phone = Device(record)
        self._guide = guide
        self._keeper = Autosave(record, None if guide else slot or SaveSlot())
        self._watchers: list[Callable[[Update], None]] = []
        self._scope, self._main = screen.enter("table")
        self._main.toggleAttribute("data-unsaved", guide is not None)  # For `runtime/fatal.js`.
        crash_dialog.protect(self._scope, self._start_again, self._export)
        self._runner = HostRunner(self._scope, record, guide.bots if guide else {}, self._hear)
        self._menu = Menu(self._scope, lambda: record.rules, self._farewell)
        self._laid = Scope(self._scope)
        self._reworded = False
        self._scope.on(document, "held", lambda _: self._on_held())
        self._scope.on(document, "visibilitychange", lambda _: self._on_held())
        language.watch(self._scope, self._on_reworded)
        self._save()
        self._lay_table()

    @property
    def scene(self) -> Scene:
        """What the table shows."""
        return self._runner.scene(self.phone.holder)

    def act(self, *moves: Move) -> None:
        """Make moves for the person whose seat they name."""
        seat = moves[0].seat if moves and moves[0].seat in self.phone.people else self.phone.speaker
        self._runner.act(seat, moves)

    def watch(self, scope: Scope, watcher: Callable[[Update], None]) -> None:
        """Tell `watcher` of all that the table has been shown, while `scope` lasts."""
        self._watchers.append(watcher)
        scope.defer(lambda: self._watchers.remove(watcher))

    def _lay_table(self) -> None:
        self._laid.clear()
        self._main.replaceChildren()
        self._reworded = False
        self._handover = PhonePassing(
            self._laid, self.phone, self._menu, self.act, self._change_hands
        )
        self.table = Table(
            self._laid, self._main, lambda moves: self.act(*moves), self._ending, self._leave
        )
        self.table.sheets.shared = self.phone.shared
        self.table.tools.append(self._menu.button(self._laid))
        self._clapping = ClapOutLoud(
            self._laid, self.table, self.phone.people, self._runner.hear_clap
        )
        self._show(Update(self.scene))
        if self._guide:
            self._guide.attach(self, self._laid)
        elif not self.phone.shared:
            Hint(self, self._laid)
        tipster = Tips(self._laid, self.table, lambda view: self.phone.wanted_by(view) is not None)
        tipster.see(Update(self.scene))
        self.watch(self._laid, tipster.see)
        self._steer()

    def _hear(self, updates: Updates) -> None:
        self._save()
        dealt = any(event.kind == "dealt" for _, update in updates for event in update.events)
        if dealt or self.scene.pause == "idle":
            self.phone.put_down()
        for seat, update in updates:
            if seat == self.phone.holder:
                self._show(update)
        self._steer()

    def _show(self, update: Update) -> None:
        self._clapping.show(update.scene.view)
        self._runner.host.race.listening = self._clapping.live
        self.table.show(update)
        for watcher in list(self._watchers):
            watcher(update)

    def _steer(self) -> None:
        """Have the phone passed on if it must be, and the clock run only when it is fair."""
        self._handover.follow(self._runner.scene(None))
        passing = self._handover.wanted_by is not None
        self._runner.hold("play" if screen.is_held() else "clock" if passing else None)

    def _change_hands(self) -> None:
        self._show(Update(self.scene))
        self._steer()

    def _on_reworded(self) -> None:
        self._reworded = True
        self._on_held()

    def _on_held(self) -> None:
        # A table laid under the menu would open its own dialogs on top of it.
        if self._reworded and not screen.is_held():
            self._lay_table()
        else:
            self._steer()

    def _save(self) -> None:
        self._keeper.keep(self._runner.host.record)
        if self.scene.view.awaiting == "over":
            self._keeper.finish(None if self.phone.shared else self.phone.holder)

    def _export(self) -> str:
        return self._keeper.record.dumps(secrets=not self.phone.shared)

    def _start_again(self) -> None:
        LocalGame(self._keeper.record, self._keeper.slot, self._guide)

    def _ending(self, dialog: Dialog) -> list[Element]:
        if self._guide:
            return self._guide.ending(dialog)
        again = self._keeper.record._replace(seed=new_seed(), start=None, moves=())
        return [
            el(
                "div.actions",
                dialog.button(say("local.again"), lambda: LocalGame(again), "button.primary"),
                dialog.button(say("local.home"), screen.go_home),
            ),
            el(
                "div.asides",
                *results_links.links(dialog, self._keeper.record, counts=self._keeper.counts),
            ),
        ]

    def _leave(self) -> None:
        if self._keeper.is_saved:
            screen.go_home()
        else:
            self._menu.ask_to_leave()

    def _farewell(self, dialog: Dialog) -> Sequence[Element]:
        def give_up() -> None:
            self._keeper.discard()
            screen.go_home()

        if self.scene.view.awaiting == "over":
            return []
        leave = dialog.button(say("menu.leave"), screen.go_home)
        if not self._keeper.is_saved:
            return [el("p", say("local.unsaved")), leave]
        return [
            el("p", say("local.saved")),
            leave,
            dialog.button(say("local.give_up"), give_up, "button.quiet"),
        ]
