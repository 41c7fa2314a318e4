"""The one game screen, whether the host is on this device or on another."""

from functools import partial
from typing import Protocol

from js import document

from game.moves import Move
from game.table.guest import Update
from game.table.local import Updates
from game.table.messages import Hold, Scene
from game.view import View
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element
from web.browser.observers import Observers
from web.browser.scope import Scope
from web.i18n import language
from web.play import seat_helps
from web.play.clap_out_loud import ClapOutLoud
from web.play.device import Device
from web.play.drawn_cards import DrawnCards
from web.play.hint import Hint
from web.play.menu import Menu
from web.play.phone_passing import PhonePassing
from web.play.review_slot import ReviewSlot
from web.play.tips import Tips
from web.table.sound import Music
from web.table.table import Table
from web.widgets import crash_dialog


class GameAdapter(Protocol):
    """Joins the screen to a host, and passes the host's updates to `GameScreen.receive`."""

    is_online: bool
    has_hints: bool
    """Whether everyone gets hints, and not only those who have that help."""

    def results_footer(self, results: Dialog) -> list[Element]: ...
    def leave_options(self, dialog: Dialog) -> list[Element]: ...
    def leave(self) -> None: ...
    def reopen(self) -> object: ...
    def export(self) -> str | None: ...

    def scene(self, seat: int | None) -> Scene:
        """The table as one of this device's seats sees it; with None, between two people."""

    def act(self, moves: tuple[Move, ...], onset: float | None = None) -> None:
        """Send moves to the host. A heard clap has an `onset`, in seconds."""

    def hold(self, what: Hold | None) -> None:
        """Ask for the clock, or all play, to stand still; None goes on."""

    def begin_review(self, results: Dialog, slot: ReviewSlot, /) -> None:
        """Offer `slot` the record of the game that has ended, once it is known."""

    def attach(self, scope: Scope) -> None:
        """Add to a table that has just been drawn, and lasts as long as `scope`."""


class GameScreen:
    """Takes over the page. Its menu and crash recovery outlast each table that it shows."""

    def __init__(self, game: GameAdapter) -> None:
        self._game = game
        self.scope, self.main = screen.enter("table")
        crash_dialog.protect(self.scope, game.reopen, game.export)
        self.menu = Menu(self.scope, lambda: self.scene, game.leave_options)
        self.shown: Observers[[Update]] = Observers()
        """Told of each update after the table, and of the first scene of each table."""
        self._content, self._music = Scope(self.scope), Music(self.scope)
        self.has_table = self._language_changed = self.tips_paused = False
        screen.held_changed.watch(self.scope, self._refresh)
        self.scope.on(document, "visibilitychange", lambda _: self._refresh())
        language.watch(self.scope, self._on_language)

    def clear(self) -> Scope:
        """Empty the screen, and give the scope of what is shown next."""
        self.has_table = self._language_changed = False
        self._content.clear()
        self.main.replaceChildren()
        return self._content

    def show_table(self, device: Device) -> None:
        """Draw the game afresh, for the seats that `device` holds."""
        scope, game, self.device = self.clear(), self._game, device
        self.main.className = "screen table"
        self.table = Table(scope, self.main, game.act, self._add_to_results, game.leave)
        self._passing = PhonePassing(
            scope, self.table, device, self.menu, game.act, self._change_hands
        )
        self._drawn = DrawnCards()
        self.table.sends_first, self.table.dialogs.shared = game.is_online, device.shared
        self.table.tools.append(self.menu.open_button(scope))
        self.microphone = ClapOutLoud(scope, self.table, device.people, game.act, self._music)
        self._show(first := Update(game.scene(device.holder)))
        game.attach(scope)
        self._give_help(scope)
        self.shown.watch(scope, Tips(scope, self.table, self._holds_tips_back).see)
        self.shown.notify(first)
        self.has_table = True
        self._refresh()

    def receive(self, updates: Updates) -> None:
        """Take what the host has told each seat, and show the holder's share."""
        dealt = any(event.kind == "dealt" for _, update in updates for event in update.events)
        scene, holder = updates[-1][1].scene, self.device.holder
        is_gone = holder is not None and (scene.players[holder].bot or holder in scene.view.left)
        if dealt or is_gone or scene.pause == "idle":
            self.device.put_down()
        for seat, update in updates:
            if seat == self.device.holder:
                self._show(update)
        self._refresh()

    def _add_to_results(self, results: Dialog) -> list[Element]:
        slot = ReviewSlot(results, self.device.people)
        self._game.begin_review(results, slot)
        return [*self._game.results_footer(results), slot.element]

    def _give_help(self, scope: Scope) -> None:
        people, helped = self.device.people, partial(seat_helps.helped, self.scene)
        if hinted := people if self._game.has_hints else helped(people, "hints"):
            self.shown.watch(scope, Hint(scope, self.table, hinted).see)
        if listeners := helped(people, "read_aloud"):
            scope.spawn(seat_helps.read_aloud(scope, listeners, self.shown, lambda: self.scene))

    def _show(self, update: Update) -> None:
        self.scene: Scene = update.scene
        self.microphone.show(update.scene.view)
        is_large = seat_helps.has_large_cards(update.scene)
        self.main.toggleAttribute("data-large-cards", is_large)
        self.table.show(update)
        self.table.mark_drawn(self._drawn.see(update.scene.view))
        self.shown.notify(update)

    def _change_hands(self) -> None:
        self._show(Update(self._game.scene(self.device.holder)))
        self._refresh()

    def _holds_tips_back(self, view: View) -> bool:
        return self.tips_paused or self.device.wanted_by(view) is not None

    def _on_language(self) -> None:
        self._language_changed = True
        self._refresh()

    def _refresh(self) -> None:
        """Follow the language, have the phone passed on, and run the clock only when it is fair."""
        if not self.has_table:
            return
        # A table that can wait is not redrawn under the menu: its dialogs would open on top.
        if self._language_changed and (self._game.is_online or not screen.is_held()):
            self.show_table(self.device)
            return
        self._passing.follow(self._game.scene(None))
        passing = self._passing.wanted_by is not None
        self._game.hold("play" if screen.is_held() else "clock" if passing else None)
