"""A stay at an online table: it shows the door, the lobby or the game, as the status has it."""

from functools import partial

from game.online.protocol.lobby import Reaction
from game.rules import Rules
from game.table.guest import Update
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, send
from web.browser.scope import Action, Scope
from web.browser.screen import show_in_address_bar
from web.i18n import language
from web.i18n.words import say
from web.online import preferences
from web.online.links.codes import Signal
from web.online.screens import notices, reactions
from web.online.screens.game import OnlineGame
from web.online.screens.invite_panel import InvitePanel, take_answers
from web.online.screens.join_screen import JoinScreen, show_ending
from web.online.screens.leave_dialog import farewell
from web.online.screens.lobby_screen import LobbyScreen
from web.online.screens.player_list import PlayerList, names
from web.online.session import Session
from web.play.menu import Menu


class ScreenSwitcher:
    """The session's audience. `come_back` opens the same table anew."""

    def __init__(
        self, scope: Scope, main: Element, session: Session, offer: Signal | None, come_back: Action
    ) -> None:
        self._main, self._session = main, session
        self._offer, self._come_back = offer, come_back
        self._laid = Scope(scope)
        self._laid_for: tuple[str, object] | None = None
        self._last = session.status
        self._showing: JoinScreen | LobbyScreen | OnlineGame | None = None
        self._roll_call: Action | None = None
        self._seated = Scope(scope)
        self._menu = Menu(self._seated, self._rules, partial(farewell, session))
        self._menu.extras.append(self._extras)
        take_answers(self._seated, session)
        language.watch(scope, self._reword)
        scope.defer(lambda: show_in_address_bar(""))
        session.attend(scope, self)

    def refresh(self) -> None:
        if (wanted := self._wanted()) != self._laid_for:
            self._laid_for = wanted
            self._laid.clear()
            self._main.replaceChildren()
            self._showing = self._lay(wanted[0])
            send("replaced")
        if self._showing:
            self._showing.refresh()
        if self._roll_call:
            self._roll_call()
        status = self._session.status
        if news := notices.news(self._last, status):
            screen.toast(news)
        self._last = status
        show_in_address_bar("" if status.ending else self._session.address.fragment)

    def update(self, update: Update) -> None:
        if isinstance(self._showing, OnlineGame):
            self._showing.update(update)
        else:
            self.refresh()

    def react(self, key: str, reaction: Reaction) -> None:
        status = self._session.status
        wanted = preferences.reactions.value or key == status.me
        if wanted and status.lobby and isinstance(self._showing, OnlineGame):
            self._showing.react(key, names(status.lobby).get(key, ""), reactions.wording(reaction))

    def _wanted(self) -> tuple[str, object]:
        """The screen to show, and whatever else calls for laying it anew."""
        status = self._session.status
        if status.ending:
            return "ending", status.ending
        stranded = self._session.address.direct and not self._session.direct.used
        if status.phase == "outside" or not status.lobby or stranded:
            return "door", None
        if status.phase == "dealing":
            return self._laid_for or ("door", None)
        if self._session.scene and status.phase != "lobby":
            return "game", status.lobby.games
        return "lobby", status.hosting

    def _lay(self, name: str) -> JoinScreen | LobbyScreen | OnlineGame | None:
        scope, main, session = self._laid, self._main, self._session
        if ending := session.status.ending:
            self._seated.clear()
            if ending != "left":
                show_ending(scope, main, ending, self._come_back)
            return None
        if name == "door":
            offer, self._offer = self._offer, None
            return JoinScreen(scope, main, session, offer, self._menu.ask_to_leave)
        if name == "game" and (scene := session.scene):
            return OnlineGame(scope, main, session, self._menu, scene)
        return LobbyScreen(scope, main, session, self._menu.ask_to_leave)

    def _reword(self) -> None:
        self._laid_for = None
        self.refresh()

    def _rules(self) -> Rules:
        lobby = self._session.status.lobby
        assert lobby is not None
        return lobby.rules

    def _extras(self, menu: Dialog) -> list[Element]:
        return [
            menu.button(say("online.game.people"), lambda: self._show_people(menu), "button.quiet")
        ]

    def _show_people(self, scope: Scope) -> None:
        """Who is here and how to invite more, during a game."""
        session, dialog = self._session, Dialog(scope, say("online.game.people"))
        company = PlayerList(dialog, session)
        can_invite = session.status.hosting or session.mesh
        inviting = InvitePanel(dialog, session) if can_invite else None

        def roll_call() -> None:
            if lobby := session.status.lobby:
                company.refresh(session.status, lobby)
            if inviting:
                inviting.refresh()

        self._roll_call = roll_call
        dialog.defer(lambda: setattr(self, "_roll_call", None))
        roll_call()
        close = el("div.actions", dialog.button(say("trouble.close"), dialog.close))
        dialog.show(company.element, inviting and el("div.panel", inviting.element), close)
