"""The foot of `Results` online: whether the deal was fair, the tally, and what comes next."""

from game.cards import Card
from game.online.commands import StartGame, ToLobby
from game.online.protocol.lobby import Lobby
from game.online.status import Verdict
from web.browser import screen
from web.browser.dom import Element, el, fill, update
from web.browser.scope import Action, Scope
from web.i18n.words import listing, say
from web.online.screens import reactions
from web.online.screens.player_list import names, next_step
from web.online.session import Session
from web.table.display_names import card_name
from web.widgets import sharing

_GOOD = ("fair", "unmixed")


class ResultsFooter:
    """The verdict comes a moment after the game's end, when the host has revealed its seed."""

    def __init__(self, scope: Scope, session: Session, leave: Action) -> None:
        self._session = session
        self._verdict = el("p.verdict", role="status")
        self._tally = el("ul.tally", role="list", aria_label=say("online.results.tally"))
        self._line = el("p.note.verdict")
        self._rematch = scope.button(
            say("online.results.rematch"), lambda: session.do(StartGame()), "button.primary"
        )
        self._lobby = scope.button(say("online.results.lobby"), lambda: session.do(ToLobby()))
        self._save = scope.button(say("online.results.save"), self._download, "link")
        self._copy = sharing.beside_download(scope, self._record, "link")
        self.elements: list[Element] = [
            el("div.outcome", self._verdict, self._tally, self._line),
            el("div.actions", self._rematch, self._lobby),
            el(
                "div.asides",
                self._save,
                self._copy,
                el(
                    "div.asides",
                    scope.button(say("menu.leave"), leave, "link"),
                    reactions.button(scope, session),
                ),
            ),
        ]
        self.refresh()

    def refresh(self) -> None:
        status = self._session.status
        if (lobby := status.lobby) is None:
            return
        called, verdict = names(lobby), status.verdict
        if status.phase != "dealing":
            finding = _finding(verdict, lobby) if verdict else say("online.verdict.checking")
            if finding != self._verdict.textContent:
                self._verdict.textContent = finding
            update(self._verdict, data_fair=verdict and str(verdict.finding in _GOOD).lower())
        tally = (
            el(
                "li",
                el("bdi", called[member.key]),
                " ",
                el("b", say("online.wins", count=member.wins)),
            )
            for member in lobby.tally
        )
        fill(self._tally, *tally)
        self._line.textContent = next_step(status, lobby)
        self._rematch.parentNode.hidden = not status.hosting
        self._rematch.disabled = status.phase != "over" or not lobby.can_deal
        self._lobby.disabled = status.phase != "over"
        self._save.hidden = self._copy.hidden = status.record is None

    def _download(self) -> None:
        screen.download_record(self._record())

    def _record(self) -> str:
        record = self._session.status.record
        return record.dumps() if record else ""


def _finding(verdict: Verdict, lobby: Lobby) -> str:
    def cards(held: tuple[str, ...]) -> str:
        named = [card_name(lobby.rules.preset, Card(card)) for card in held]
        return listing(named) if named else say("online.verdict.no_card")

    return say(
        f"online.verdict.{verdict.finding}",
        number=verdict.move,
        shown=cards(verdict.shown),
        dealt=cards(verdict.dealt),
    )
