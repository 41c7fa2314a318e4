"""Chooses which online screen is showing: joining, the lobby, the game or an ending."""

from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Action, Scope
from web.i18n import language
from web.i18n.words import say
from web.online.screens import notices
from web.online.screens.applicant_list import ApplicantList
from web.online.screens.game import OnlineGame
from web.online.screens.invite_panel import InvitePanel, take_answers
from web.online.screens.join_screen import JoinScreen, show_ending
from web.online.screens.lobby_screen import LobbyScreen
from web.online.screens.player_list import PlayerList
from web.online.session import Session
from web.online.table_code import CodeListener
from web.online.transport.codes import Signal
from web.play.device import Device


class ScreenSwitcher:
    """Takes over the page, and starts the session. `come_back` opens the same table anew."""

    def __init__(self, session: Session, offer: Signal | None, come_back: Action) -> None:
        self._session, self._offer, self._come_back = session, offer, come_back
        self._screen = OnlineGame(session, come_back).screen
        self._drawn_for: tuple[str, object] | None = None
        self._showing: JoinScreen | LobbyScreen | None = None
        self._last = session.status
        scope, menu = self._screen.scope, self._screen.menu
        menu.extras.append(self._people_button)
        take_answers(menu, session)  # The menu lasts until an ending.
        scope.defer(lambda: screen.show_in_address_bar(""))
        scope.defer(session.stop)
        self._codes = CodeListener(scope, session)
        self._applicants = ApplicantList(scope, self._screen.main, self._codes)
        language.watch(scope, self._on_language)
        session.changed.watch(scope, self._refresh)
        session.updated.watch(scope, self._on_update)
        session.start()

    def _refresh(self) -> None:
        if (wanted := self._wanted()) != self._drawn_for:
            self._drawn_for = wanted
            self._showing = self._draw(wanted[0])
            page_events.send("content-replaced")
        if self._showing:
            self._showing.refresh()
        self._applicants.place()
        status = self._session.status
        was_in_game = self._last.lobby and self._last.lobby.in_game
        is_back = status.phase == "lobby" and not status.leads
        if was_in_game and isinstance(self._showing, LobbyScreen) and is_back:
            self._showing.explain(notices.why_in_lobby(status))
        elif news := notices.news(self._last, status):
            screen.toast(news)
        self._last = status
        screen.show_in_address_bar("" if status.ending else self._session.address.fragment)

    def _on_update(self, _: object) -> None:
        if not self._screen.has_table:
            self._refresh()

    def _on_language(self) -> None:
        if not self._screen.has_table:  # A table redraws itself.
            self._drawn_for = None
            self._refresh()

    def _wanted(self) -> tuple[str, object]:
        """The screen to show, and whatever else calls for drawing it anew."""
        status = self._session.status
        if status.ending:
            return "ending", status.ending
        stranded = self._session.address.direct and not self._session.transport.direct.used
        if status.phase == "outside" or not status.lobby or stranded:
            return "join", None
        if status.phase == "dealing":
            return self._drawn_for or ("join", None)
        if self._session.scene and status.phase != "lobby":
            return "game", status.lobby.games
        return "lobby", status.hosting

    def _draw(self, name: str) -> JoinScreen | LobbyScreen | None:
        scope, main, menu = self._screen.clear(), self._screen.main, self._screen.menu
        if ending := self._session.status.ending:
            menu.close()
            if ending != "left":
                show_ending(scope, main, ending, self._come_back)
            return None
        if name == "join":
            offer, self._offer = self._offer, None
            return JoinScreen(scope, main, self._session, offer, menu.ask_to_leave)
        if name == "game" and self._session.scene:
            self._screen.show_table(Device(self._session.status.own_seats))
            return None
        return LobbyScreen(scope, main, self._session, self._codes, menu.ask_to_leave)

    def _people_button(self, menu: Dialog) -> list[Element]:
        return [
            menu.button(say("online.game.people"), lambda: self._show_people(menu), "button.quiet")
        ]

    def _show_people(self, scope: Scope) -> None:
        """Who is here and how to invite more, during a game."""
        session, dialog = self._session, Dialog(scope, say("online.game.people"))
        players = PlayerList(dialog, session)
        can_invite = session.status.hosting or session.has_relays
        inviting = InvitePanel(dialog, session, self._codes) if can_invite else None

        def refresh() -> None:
            if lobby := session.status.lobby:
                players.refresh(session.status, lobby)
            if inviting:
                inviting.refresh()

        session.changed.watch(dialog, refresh)
        refresh()
        close = el("div.actions", dialog.button(say("trouble.close"), dialog.close))
        dialog.show(players.element, el("div.panel", inviting.element) if inviting else None, close)
