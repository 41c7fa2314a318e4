"""The lobby: the invitation, who is here, the game, and `Deal`."""

from js import document, window

from game.names import typed_name
from game.online.commands import Join, StartGame
from game.online.protocol.lobby import Lobby
from game.online.status import TableStatus
from web.browser import page_events
from web.browser.dom import Element, el, fill, update
from web.browser.scope import Action, Scope
from web.i18n.words import listing, say
from web.online import preferences
from web.online.screens.invite_panel import InvitePanel
from web.online.screens.lobby_rules import RulesForm, RulesList
from web.online.screens.member_names import names
from web.online.screens.name_field import name_fault, name_field
from web.online.screens.notice_bar import NoticeBar
from web.online.screens.own_people import only_watches
from web.online.screens.player_list import PlayerList, next_step
from web.online.session import Session
from web.online.table_code import CodeListener
from web.table.cached_element import CachedElement
from web.table.card_art import seat_avatar

_TYPING_SECONDS = 0.4


class LobbyScreen:
    """Laid out for whoever leads the table, or for a guest; and large where it is only watched."""

    def __init__(
        self, scope: Scope, main: Element, session: Session, codes: CodeListener, leave: Action
    ) -> None:
        self._session, self._main = session, main
        hosting = session.status.hosting
        title = self._title = el("h1", say("online.lobby.title"), tabindex=-1)
        self._notices = NoticeBar(scope, session)
        self._players = PlayerList(scope, session)
        self._rules, self._form = RulesList(), RulesForm(scope, session)
        can_invite = hosting or session.has_relays
        self._inviting = InvitePanel(scope, session, codes) if can_invite else None
        self._why = el("p.panel.why", role="status")
        self._error_text = el("p.error-text", role="alert")
        self._line = el("p", role="status")
        self._faces = CachedElement(el("div.arrivals", aria_hidden=True, hidden=not hosting))
        self._deal = scope.button(
            say("setup.deal"), lambda: session.do(StartGame()), "button.primary"
        )
        back = scope.icon_button("back", say("menu.leave"), leave)
        self._name = self._name_field(scope)
        invite = el("div.panel.inviting", self._inviting.element) if self._inviting else None
        people = el("div.panel.stack.seated", self._players.element)
        # A host who has given no name yet is asked first.
        (people.append if preferences.name.value else people.prepend)(self._name, self._error_text)
        rules = el("div.stack.game-rules", self._rules.element, self._form.element)
        # A guest has just used the invitation, and looks for their own face first.
        panels = (invite, people, rules) if hosting else (people, rules, invite)
        page_events.count(scope, "savedGames")
        scope.defer(lambda: update(main, data_big_screen=None))
        main.className = "screen setup lobby"
        fill(
            main,
            el("header", back, title),
            el("div.panels", self._notices.element, self._why, el("div.lobby-body", *panels)),
            el("footer", self._faces.element, self._line, self._deal),
        )
        title.focus()
        window.scrollTo(0, 0)

    def explain(self, why: str) -> None:
        """Tell a guest why they are here, and no longer in a game."""
        self._why.textContent = why

    def refresh(self) -> None:
        status = self._session.status
        if (lobby := status.lobby) is None:
            return
        document.documentElement.dataset.game = lobby.rules.preset
        is_big_screen = only_watches(lobby, status.me)
        update(self._main, data_big_screen=is_big_screen)
        self._name.hidden = is_big_screen and status.hosting
        if self._name.hidden:  # For when the screen is its owner's again.
            self._name.control.value = preferences.name.value
        title = say(f"home.names.{lobby.rules.preset}" if is_big_screen else "online.lobby.title")
        if title != self._title.textContent:
            self._title.textContent = title
        self._notices.refresh()
        self._players.refresh(status, lobby)
        # The lead may pass from phone to phone, which must not close what someone is typing in.
        self._form.element.hidden = self._deal.hidden = not status.leads
        self._rules.element.hidden = status.leads and not is_big_screen
        for rules in (self._rules, self._form):
            if not rules.element.hidden:
                rules.refresh(lobby)
        if self._inviting:
            self._inviting.refresh()
        self._deal.disabled = not lobby.can_deal or status.phase == "dealing"
        # A small phone has the list below the fold, so everyone is also shown above `Deal`.
        players = [member.player for member in lobby.members]
        if self._faces.changed("players", players):
            fill(self._faces.element, *(seat_avatar(players, seat) for seat in range(len(players))))
        line = next_step(status, lobby) or _rivals(status, lobby)
        if line != self._line.textContent:
            self._line.textContent = line

    def _name_field(self, scope: Scope) -> Element:
        status = self._session.status
        label = name_field(status.name if preferences.name.value else "")
        field, typing = label.control, Scope(scope)

        def rename() -> None:
            typing.clear()
            self._error_text.textContent = fault = name_fault(field.value) if field.value else ""
            if field.value and not fault:
                preferences.name.set(typed_name(field.value))
                self._session.do(Join(preferences.name.value))

        def wait(_: object) -> None:
            typing.clear()
            typing.after(_TYPING_SECONDS, rename)

        scope.on(field, "input", wait)
        scope.on(field, "change", lambda _: rename())
        return label


def _rivals(status: TableStatus, lobby: Lobby) -> str:
    called = names(lobby)
    others = (called[member.key] for member in lobby.here if member.key != status.me)
    return say("online.lobby.ready", names=listing(others))
