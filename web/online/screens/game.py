"""An online game on the screen: the table, and what the network adds to it."""

from js import document

from game.moves import Move
from game.online.commands import HandToBot, Play
from game.online.protocol.lobby import Lobby
from game.online.status import TableStatus
from game.table.guest import Update
from game.table.messages import Scene
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, find
from web.browser.scope import Scope
from web.browser.timing import now
from web.i18n.words import say
from web.online.screens import reactions
from web.online.screens.notice_bar import NoticeBar
from web.online.screens.results_footer import ResultsFooter
from web.online.session import Session
from web.play.clap_out_loud import ClapOutLoud
from web.play.menu import Menu
from web.play.tips import Tips
from web.table.headline import headline
from web.table.table import Table


class OnlineGame:
    """One game, from the deal to `Results`."""

    def __init__(
        self, scope: Scope, main: Element, session: Session, menu: Menu, scene: Scene
    ) -> None:
        self._scope, self._main, self._session, self._menu = scope, main, session, menu
        self._aftermath: ResultsFooter | None = None
        self._advice, self._advised = Scope(scope), tuple[object, ...]()
        self._line: Element = None
        main.className = "screen table"
        self._table = Table(
            scope, main, lambda moves: session.do(Play(moves)), self._ending, menu.ask_to_leave
        )
        self._table.sends_first = True
        self._table.tools.append(menu.button(scope), reactions.button(scope, session))
        mine = [] if scene.view.seat is None else [scene.view.seat]
        self._clapping = ClapOutLoud(scope, self._table, mine, self._clap)
        self._tipster = Tips(scope, self._table)
        self._bulletin = NoticeBar(scope, session)
        self._heard = el("p.visually-hidden", role="status")
        main.append(self._bulletin.element, self._heard)
        scope.on(document, "dialogs", lambda _: self._lift_bulletin())
        self.update(Update(scene))

    def refresh(self) -> None:
        self._bulletin.refresh()
        if self._aftermath:
            self._aftermath.refresh()
        self._advise()

    def update(self, update: Update) -> None:
        self._scene = update.scene
        self._clapping.show(update.scene.view)
        self._table.show(update)
        if not self._line:
            self._tipster.see(update)
        self._advise()

    def react(self, key: str, name: str, words: str) -> None:
        seats, sentence = (
            self._session.status.seats,
            say("online.react.says", name=name, words=words),
        )
        if key in seats and not find("dialog.results"):
            self._table.react(seats.index(key), words)
            self._heard.textContent = sentence
        else:
            screen.toast(sentence)

    def _clap(self, seat: int, onset: float) -> None:
        self._session.do(Play((Move(seat, "clap"),), saves_only=True, ago=1000 * (now() - onset)))

    def _ending(self, results: Dialog) -> list[Element]:
        self._aftermath = ResultsFooter(results, self._session, self._menu.ask_to_leave)
        results.defer(lambda: setattr(self, "_aftermath", None))
        return self._aftermath.elements

    def _lift_bulletin(self) -> None:
        # Behind `Results`, nobody would see what the table is waiting for.
        layer = find("dialog.results") or self._main
        if self._bulletin.element.parentNode != layer:
            layer.append(self._bulletin.element)

    def _advise(self) -> None:
        status, view = self._session.status, self._scene.view
        absent = _absent(status, status.lobby, self._scene) if status.lobby else None
        watching = view.seat is None or view.seat in view.left
        if self._advised == (advised := (absent, watching)):
            return
        self._advised = advised
        self._advice.clear()
        if absent:
            key, name = absent
            label = say("online.game.hand_to_bot")
            button = self._advice.button(label, lambda: self._session.do(HandToBot(key)))
            self._line = el("span.absent", el("span", *headline("online.game.away", name)), button)
        else:
            self._line = el("span", say("online.game.watching")) if watching else None
        self._table.point(self._line)


def _absent(status: TableStatus, lobby: Lobby, scene: Scene) -> tuple[str, str] | None:
    """The key and name of someone who holds the game up, for the host to hand to a bot."""
    for seat, key in enumerate(status.seats if status.hosting else ()):
        member = lobby.member(key)
        waited_for = seat == scene.view.turn and not scene.view.rules.turn_seconds
        stuck = waited_for or status.trouble == "no_majority"
        if stuck and member and member.away and not member.stand_in:
            return key, member.name
    return None
