"""What an online game adds to `Results`: whether the deal was fair, the wins, what comes next."""

from game.online.commands import StartGame, ToLobby
from web.browser import screen
from web.browser.dom import Element, el, fill
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online.screens.fair_seal import FairSeal
from web.online.screens.member_names import winners
from web.online.screens.player_list import next_step
from web.online.session import Session
from web.table.wins_list import wins_list
from web.widgets import sharing


class ResultsFooter:
    def __init__(self, scope: Scope, session: Session, leave: Action) -> None:
        self._session = session
        self._seal, self._wins = FairSeal(scope), el("section.evening")
        self._line = el("p.note.verdict")
        self._rematch = scope.button(
            say("online.results.rematch"), lambda: session.do(StartGame()), "button.primary"
        )
        self._lobby = scope.button(say("online.results.lobby"), lambda: session.do(ToLobby()))
        self._save = scope.button(say("online.results.save"), self._download, "link")
        self._copy = sharing.beside_download(scope, self._record, "link")
        leave_link = scope.button(say("menu.leave"), leave, "link")
        self.elements: list[Element] = [
            self._wins,
            *self._seal.elements,
            self._line,
            el("div.actions", self._rematch, self._lobby),
            el("div.asides", self._save, self._copy, leave_link),
        ]
        self.refresh()

    def refresh(self) -> None:
        status = self._session.status
        if (lobby := status.lobby) is None:
            return
        if status.phase != "dealing":
            self._seal.show(status.verdict, lobby.rules.preset)
        fill(self._wins, *wins_list(winners(lobby)))
        self._line.textContent = next_step(status, lobby)
        self._rematch.parentNode.hidden = not status.leads
        self._rematch.disabled = status.phase != "over" or not lobby.can_deal
        self._lobby.disabled = status.phase != "over"
        self._save.hidden = self._copy.hidden = status.record is None

    def _download(self) -> None:
        screen.download_record(self._record())

    def _record(self) -> str:
        record = self._session.status.record
        return record.dumps() if record else ""
