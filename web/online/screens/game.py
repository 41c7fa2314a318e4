"""The game screen's adapter for an online table, and what the network adds to the table."""

from js import document

from game.moves import Move
from game.online.commands import ComeBack, HandToBot, PickUp, Play
from game.online.protocol.lobby import Lobby, Reaction
from game.online.status import TableStatus
from game.table.guest import Update
from game.table.messages import Hold, Scene
from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Action, Scope
from web.browser.timing import now
from web.i18n.words import say
from web.online import preferences
from web.online.screens import reactions
from web.online.screens.leave_dialog import leave_options
from web.online.screens.next_round import NextRoundLine
from web.online.screens.notice_bar import NoticeBar
from web.online.screens.player_list import names
from web.online.screens.results_footer import ResultsFooter
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.table.headline import headline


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
        session, main, self._pick_up = self._session, self.screen.main, Scope(scope)
        self.screen.table.tools.firstElementChild.after(reactions.button(scope, session))
        self._advice, self._advised = Scope(scope), tuple[object, ...]()
        self._notices, self._spoken = (
            NoticeBar(scope, session),
            el("p.visually-hidden", role="status"),
        )
        main.append(self._notices.element, self._spoken)
        self._next_round = NextRoundLine()
        self._notices.refresh()
        self._lift_notices()
        screen.dialogs_changed.watch(scope, self._lift_notices)
        page_events.count(scope, "savedGames")
        session.changed.watch(scope, self._notices.refresh)
        session.changed.watch(scope, self._advise)
        session.updated.watch(scope, self._receive)
        for touch in ("pointerdown", "keydown"):
            scope.on(document, touch, lambda _: self._come_back(), capture=True)
        session.reacted.watch(scope, self._react)
        self.screen.shown.watch(scope, lambda _: self._advise())
        session.changed.watch(scope, self._show_readiness)
        self.screen.shown.watch(scope, lambda _: self._show_readiness())

    def results_footer(self, results: Dialog) -> list[Element]:
        footer = ResultsFooter(results, self._session, self.leave)
        self._session.changed.watch(results, footer.refresh)
        return footer.elements

    def leave(self) -> None:
        self.screen.menu.ask_to_leave()

    def leave_options(self, dialog: Dialog) -> list[Element]:
        return leave_options(self._session, dialog)

    def _receive(self, update: Update) -> None:
        self.screen.receive([(update.scene.view.seat, update)])

    def _come_back(self) -> None:
        """Take the hand back from a bot. On a shared phone, a touch does not tell who is back."""
        status = self._session.status
        if status.lobby and len(status.own_seats) == 1:
            person = status.lobby.member(status.seats[status.own_seats[0]])
            if person and person.on_break:
                self._session.do(ComeBack(person.key))

    def _react(self, key: str, reaction: Reaction) -> None:
        status, table = self._session.status, self.screen.table
        if not status.lobby or not (preferences.reactions.value or key.startswith(status.me)):
            return
        words = reactions.wording(reaction)
        sentence = say("online.react.says", name=names(status.lobby).get(key, ""), words=words)
        if key in status.seats and not table.dialogs.results:
            table.react(status.seats.index(key), words)
            self._spoken.textContent = sentence
        else:
            screen.toast(sentence)

    def _lift_notices(self) -> None:
        # Behind `Results`, nobody would see what the table is waiting for.
        results = self.screen.table.dialogs.results
        layer = results.element if results else self.screen.main
        if self._notices.element.parentNode != layer:
            layer.append(self._notices.element)

    def _show_readiness(self) -> None:
        status, view = self._session.status, self.screen.scene.view
        results = self.screen.table.dialogs.results
        if results and status.lobby and view.awaiting == "deal":
            self._next_round.refresh(results.element, status, status.lobby, view)

    def _advise(self) -> None:
        status, scene = self._session.status, self.screen.scene
        absent = _absent(status, status.lobby, scene) if status.lobby else None
        watching = {*status.own_seats} <= {*scene.view.left}
        no_seat = watching and bool(status.lobby and status.lobby.is_watcher(status.me))
        if self._advised == (advised := (absent, watching, no_seat)):
            return
        self._advised, self.screen.tips_paused = advised, any(advised)
        self._advice.clear()
        words = say("online.lobby.no_seat") if no_seat else say("online.game.watching")
        line = el("span", words) if watching else None
        if absent:
            key, name = absent
            label = say("online.game.hand_to_bot")
            button = self._advice.button(label, lambda: self._session.do(HandToBot(key)))
            line = el("span.absent", el("span", *headline("online.game.away", name)), button)
        self.screen.table.point(line)


def _absent(status: TableStatus, lobby: Lobby, scene: Scene) -> tuple[str, str] | None:
    """The key and name of someone who holds the game up, for the host to hand to a bot."""
    for seat, key in enumerate(status.seats if status.hosting else ()):
        member = lobby.member(key)
        waited_for = seat == scene.view.turn and not scene.view.rules.turn_seconds
        stuck = waited_for or status.trouble == "no_majority"
        if stuck and member and member.away and not member.stand_in:
            return key, member.name
    return None
