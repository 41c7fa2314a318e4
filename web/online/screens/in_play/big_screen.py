"""What a device with no seat adds to the table, to be the one screen that a room looks at."""

from js import document, navigator

from game.online.protocol.lobby import Lobby
from game.table.messages import Scene
from web.browser.dom import Element, el, fill, find, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.screens.in_play.people import can_be_joined, is_table
from web.online.screens.invite_panel import invite_url
from web.online.screens.qr_code import QrCode
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.storage import settings
from web.table import prompts, sound
from web.table.cached_element import CachedElement
from web.table.card_art import seat_avatar
from web.table.display_names import player_name


class BigScreen:
    """`big-screen.css` lays the table out anew where there is room for it."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self._session, self._game = session, game
        self._qr, self._code = QrCode(scope), CachedElement(el("b", translate="no"))
        self._code_line = CachedElement(el("p", say("online.code.label"), " ", self._code.element))
        words = el("div", el("h2", say("night.screen.join")), self._code_line.element)
        self._invitation = CachedElement(el("div.invitation", self._qr.element, words))
        self._totals = CachedElement(el("div.table-totals"))
        self._side = CachedElement(el("div.side", self._invitation.element, self._totals.element))
        # For those on the far side of a tablet that lies flat.
        self._far_prompt = CachedElement(el("p.far-prompt", aria_hidden=True))
        board = find(".board", game.main)
        board.append(self._side.element, self._far_prompt.element)
        board.style.setProperty("--seats", len(game.scene.players))
        self._turn = game.scene.view.turn
        update(document.documentElement, data_seatless=True)
        scope.defer(lambda: update(document.documentElement, data_seatless=None))
        self._offer_sound(Scope(scope))

    def refresh(self) -> None:
        status, scene = self._session.status, self._game.scene
        if (lobby := status.lobby) is None:
            return
        self._side.set(data_hosting=is_table(status))
        self._far_prompt.write(prompts.prompt(scene))
        self._show_invitation(lobby)
        self._show_totals(scene, lobby)
        turn = scene.view.turn
        if turn not in (self._turn, None) and not scene.players[turn].bot:
            sound.play("turn", settings.paced(0.5))
        self._turn = turn

    def _show_invitation(self, lobby: Lobby) -> None:
        is_open = can_be_joined(lobby, self._session.status.host)
        self._invitation.set(hidden=not (self._session.has_relays and is_open))
        self._qr.show(invite_url(self._session))
        self._code.write(lobby.table_code)
        self._code_line.set(hidden=not lobby.table_code)

    def _show_totals(self, scene: Scene, lobby: Lobby) -> None:
        """The points of a long game, or else the games won at this table."""
        status, players, is_long = self._session.status, scene.players, scene.view.rules.target
        members = map(lobby.ever_member, status.seats)
        totals = scene.view.scores if is_long else [each.wins if each else 0 for each in members]
        if not self._totals.changed("totals", (totals, players)):
            return

        def row(seat: int) -> Element:
            name, total = el("bdi", player_name(players, seat)), el("b", str(totals[seat]))
            return el("li", seat_avatar(players, seat), name, " ", total)

        title = say("night.screen.totals" if is_long else "night.screen.wins")
        rows = map(row, sorted(range(len(players)), key=lambda seat: -totals[seat]))
        fill(self._totals.element, el("h2", title), el("ol", *rows, role="list", aria_label=title))

    def _offer_sound(self, scope: Scope) -> None:
        """After a reload nobody touches a big screen, and until then a browser keeps it silent."""
        activation = getattr(navigator, "userActivation", None)
        if activation and not activation.hasBeenActive and not settings.muted.value:
            button = scope.button(say("night.screen.sound"), scope.close, "button.quiet")
            self._side.element.append(button)
            scope.defer(button.remove)
            scope.on(document, "click", lambda _: scope.close())
