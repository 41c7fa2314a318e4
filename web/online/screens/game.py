"""The game screen's adapter for an online table, and what the network adds to the table."""

from game.moves import Move
from game.online.commands import PickUp, Play
from game.table.guest import Update
from game.table.messages import Hold, Scene
from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element
from web.browser.scope import Action, Scope
from web.browser.timing import now
from web.i18n.words import say
from web.online.screens.in_play.big_screen import BigScreen
from web.online.screens.in_play.breaks import Breaks
from web.online.screens.in_play.hidden_hands import HiddenHandsNote
from web.online.screens.in_play.large_hand import LargeHand
from web.online.screens.in_play.pause import PauseDialog
from web.online.screens.in_play.reactions import Reactions, ReactionStrip
from web.online.screens.in_play.turn_alert import TurnAlert
from web.online.screens.in_play.waiting_line import WaitingLine
from web.online.screens.in_play.watching import NextGameChoice, WatcherNotice
from web.online.screens.leave_dialog import leave_options
from web.online.screens.next_round import NextRoundLine
from web.online.screens.notice_bar import NoticeBar
from web.online.screens.results_footer import ResultsFooter
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.play.review_slot import ReviewSlot
from web.table import sound


class OnlineGame:
    """Lasts for a whole stay at a table, with all its games. `come_back` opens the table anew."""

    is_online, has_hints = True, False

    def __init__(self, session: Session, come_back: Action) -> None:
        self._session, self.reopen, self.export = session, come_back, session.public_record
        self.screen = GameScreen(self)

    def scene(self, seat: int | None) -> Scene:
        """While a rematch is dealt, the last game stays."""
        return self._session.scene_of(seat) or self.screen.scene

    def act(self, moves: tuple[Move, ...], onset: float | None = None) -> None:
        ago = 0 if onset is None else 1000 * (now() - onset)
        self._session.do(Play(moves, saves_only=onset is not None, ago=ago))

    def hold(self, what: Hold | None) -> None:
        """The others wait only for a shared phone to be passed, until they hear that it has."""
        scene, holder = self.screen.scene, self.screen.device.holder
        self._pick_up.clear()
        if holder is not None and (what, scene.pause, scene.view.turn) == (None, "clock", holder):
            # Not at once: the host's own page would answer in the middle of this update.
            self._pick_up.after(0, lambda: self._session.do(PickUp(holder)))

    def attach(self, scope: Scope) -> None:
        session, game, self._pick_up = self._session, self.screen, Scope(scope)
        self._reactions = Reactions(scope, session, game)
        self._notices = NoticeBar(scope, session)
        self._pause = PauseDialog(scope, session, game.menu)
        self._next_round = NextRoundLine()
        waiting = WaitingLine(scope, session, game)
        self._parts = (
            waiting,
            Breaks(scope, session, game),
            TurnAlert(scope, session, game),
            HiddenHandsNote(session, game),
            WatcherNotice(scope, session, game),
            (LargeHand if game.device.people else BigScreen)(scope, session, game),
            self._pause,
        )
        self._notices.refresh()
        self._lift_notices()
        page_events.count(scope, "savedGames")
        waiting.nudged.watch(scope, self._show_nudge)
        screen.dialogs_changed.watch(scope, self._lift_notices)
        session.changed.watch(scope, self._notices.refresh)
        session.changed.watch(scope, self._refresh)
        session.updated.watch(scope, self._receive)
        game.shown.watch(scope, lambda _: self._refresh())

    def results_footer(self, results: Dialog) -> list[Element]:
        footer = ResultsFooter(results, self._session, self.leave)
        self._session.changed.watch(results, footer.refresh)
        choice = NextGameChoice(results, self._session)
        strip = ReactionStrip(results, self._session, self.screen)
        return [choice.element, *footer.elements, strip.element]

    def begin_review(self, results: Dialog, slot: ReviewSlot) -> None:
        def offer() -> None:
            status = self._session.status
            slot.offer(status.record if status.phase == "over" else None)

        self._session.changed.watch(results, offer)
        offer()

    def leave(self) -> None:
        self.screen.menu.ask_to_leave()

    def leave_options(self, dialog: Dialog) -> list[Element]:
        return leave_options(self._session, dialog)

    def _receive(self, update: Update) -> None:
        self.screen.receive([(update.scene.view.seat, update)])

    def _refresh(self) -> None:
        status, view = self._session.status, self.screen.scene.view
        if status.phase == "dealing":
            return  # The status is of the next game already, and the scene still of the last.
        for part in self._parts:
            part.refresh()
        results = self.screen.table.dialogs.results
        if results and status.lobby and view.awaiting == "deal":
            self._next_round.refresh(results.element, status, status.lobby, view)

    def _show_nudge(self, seat: int) -> None:
        status = self._session.status
        self._reactions.show(status.seats[seat], "hurry")
        if seat in status.own_seats:
            screen.toast(say("night.wait.nudged"))
        if seat in status.own_seats or not status.own_seats:
            sound.play("nudge", felt=seat in status.own_seats)

    def _lift_notices(self) -> None:
        # Behind `Results` or the pause, nobody would see what the table is waiting for.
        dialog = self._pause.dialog or self.screen.table.dialogs.results
        layer = dialog.element if dialog else self.screen.main
        if self._notices.element.parentNode != layer:
            layer.append(self._notices.element)
