"""The game screen's adapter for a host on this device, which runs on the page's timers."""

import os
from collections.abc import Mapping
from functools import partial

from js import window

from game.bots import Bot
from game.moves import Move
from game.record import Record
from game.table.host import Host
from game.table.local import LocalTable, Updates
from game.table.messages import Hold, Scene
from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.browser.timing import milliseconds
from web.i18n.words import say
from web.local.autosave import Autosave
from web.local.bot_randomness import BotRandomness
from web.navigation import router
from web.play.device import Device
from web.play.game_screen import GameScreen
from web.play.review_slot import ReviewSlot
from web.storage import evening_store, settings, store
from web.storage.saves import SaveSlot
from web.table.display_names import player_name
from web.table.seat_faces import faces_of
from web.table.wins_list import wins_list


def new_seed() -> str:
    return os.urandom(16).hex()


class LocalGame:
    """Takes over the screen, and plays on from a record that seats at least one person."""

    is_online = False

    def __init__(
        self, record: Record, slot: SaveSlot | None, bots: Mapping[int, Bot] | None = None
    ) -> None:
        """With no `slot`, nothing is saved. `bots` play in place of those in the record."""
        self._autosave, self._bots = Autosave(record, slot), bots or {}
        self.has_hints = not bots and not Device.of(record).shared
        self.reopen()

    def reopen(self) -> None:
        record = self._autosave.record
        self._device, self._screen = Device.of(record), GameScreen(self)
        self._timer, self._randomness = Scope(self._screen.scope), BotRandomness(record.seed)
        rng, left = self._randomness.rng, self._autosave.round_clock
        self._host = Host(record, rng, milliseconds(), self._bots, round_clock=left)
        self._follow_pace()
        settings.pace.watch(self._screen.scope, self._follow_pace)
        self._link = LocalTable(self._host, milliseconds())
        self._follow_host()
        self._screen.scope.on(window, "pagehide", lambda _: self._save())
        self._screen.show_table(self._device)

    def scene(self, seat: int | None) -> Scene:
        return self._link.guests[seat].scene(milliseconds())

    def act(self, moves: tuple[Move, ...], onset: float | None = None) -> None:
        device = self._device
        seat = moves[0].seat if moves and moves[0].seat in device.people else device.speaker
        self._deliver(self._link.act(seat, moves, milliseconds(), onset=onset and 1000 * onset))

    def hold(self, what: Hold | None) -> None:
        self._deliver(self._link.hold(what, milliseconds()))

    def attach(self, scope: Scope) -> None:
        self._screen.shown.watch(scope, lambda _: self._follow_microphone())
        if self._autosave.slot:
            page_events.count(scope, "savedGames")

    def export(self) -> str:
        return self._autosave.record.dumps(secrets=not self._device.shared)

    def results_footer(self, results: Dialog) -> list[Element]:
        def link(label: str, route: router.Route) -> Element:
            return results.button(label, lambda: router.go(results, route), "link")

        record = self._autosave.record
        again = record._replace(seed=new_seed(), start=None, moves=())
        actions = (
            results.button(
                say("local.again"), lambda: LocalGame(again, SaveSlot()), "button.primary"
            ),
            results.button(say("local.home"), screen.go_home),
        )
        links = [link(say("lookback.watch"), ("replay", record))]
        wins = evening_store.recall(store).wins_of(record.players) if self._autosave.counts else []
        faces, name = faces_of(record.players), partial(player_name, record.players)
        tally = ((faces[seat], name(seat), won) for seat, won in enumerate(wins))
        evening = el("section.evening", *wins_list(tally))
        return [evening, el("div.actions", *actions), el("div.asides", *links)]

    def begin_review(self, _: Dialog, slot: ReviewSlot, /) -> None:
        if not self._bots:  # In a guided game the coach has made the choices.
            slot.offer(self._autosave.record)

    def finish(self, record: Record) -> None:
        """Called once as a saved game ends, before History gets it. Subclasses score it here."""

    def leave(self) -> None:
        if self._autosave.is_saved:
            screen.go_home()
        else:
            self._screen.menu.ask_to_leave()

    def leave_options(self, dialog: Dialog) -> list[Element]:
        if self.scene(None).view.awaiting == "over":
            return []
        leave = dialog.button(say("menu.leave"), screen.go_home)
        if not self._autosave.is_saved:
            return [el("p", say("local.unsaved")), leave]
        give_up = dialog.button(say("local.give_up"), self._give_up, "button.quiet")
        return [el("p", say("local.saved")), leave, give_up]

    def _give_up(self) -> None:
        self._autosave.discard()
        screen.go_home()

    def _deliver(self, updates: Updates) -> None:
        self._follow_host()
        if updates:
            self._screen.receive(updates)

    def _follow_host(self) -> None:
        """Set the timer for the host's next deadline, and save what has been played."""
        self._timer.clear()
        self._timer.at(self._host.deadline, lambda: self._deliver(self._link.tick(milliseconds())))
        self._randomness.reach(self.scene(None).view.decision)
        self._save()

    def _save(self) -> None:
        scene = self.scene(None)
        is_over = scene.view.awaiting == "over"
        if is_over and self._autosave.slot:
            self.finish(self._host.record)
        self._autosave.keep(self._host.record, scene.round_clock, is_over=is_over)

    def _follow_pace(self) -> None:
        self._host.pace = settings.paced(1)

    def _follow_microphone(self) -> None:
        self._host.race.listening = self._screen.microphone.live
