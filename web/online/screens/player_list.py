"""Who is at the table, with their shapes and wins, and what the host can do about each."""

from js import document

from game.online.commands import AddBot, Remove
from game.online.protocol.lobby import Lobby, Member
from game.online.status import TableStatus
from game.players import BOT_NAMES
from game.rules import PRESETS
from web.browser import page_events
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, fill
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.session import Session
from web.table.card_art import avatar
from web.table.display_names import player_name


def names(lobby: Lobby) -> dict[str, str]:
    """What each member is called, by key, and each winner who has gone."""
    members = (*lobby.members, *lobby.former)
    players = [member.player for member in members]
    return {member.key: player_name(players, seat) for seat, member in enumerate(members)}


def next_step(status: TableStatus, lobby: Lobby) -> str:
    """What the next deal is waiting for."""
    if status.phase == "dealing":
        return say("online.lobby.shuffling")
    if not status.hosting:
        return say("online.lobby.wait_for_deal", name=names(lobby).get(status.host, ""))
    return "" if lobby.can_deal else say("online.lobby.need_players")


class PlayerList:
    """The list of members."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self.element = el(
            "ul.player-list", role="list", aria_label=say("online.lobby.here"), tabindex=-1
        )
        self._scope, self._session = scope, session
        self._rows = Scope(scope)
        self._shown: object = None

    def refresh(self, status: TableStatus, lobby: Lobby) -> None:
        if self._shown == (shown := (lobby.members, lobby.has_room, lobby.in_game, status.host)):
            return
        self._shown = shown
        self._rows.clear()
        had_focus = self.element.contains(document.activeElement)
        rows = [
            self._row(status, member, seat, name)
            for seat, (member, name) in enumerate(
                zip(lobby.members, names(lobby).values(), strict=True)
            )
        ]
        if status.hosting and lobby.has_room and not lobby.in_game:
            add = self._rows.button(
                say("online.lobby.add_bot"), self._choose_bot, "button.quiet", data_icon="plus"
            )
            rows.append(el("li", add))
        elif not lobby.has_room:
            rows.append(el("li.note", say("online.full.title")))
        fill(self.element, *rows)
        if had_focus:
            self.element.focus()

    def _row(self, status: TableStatus, member: Member, seat: int, name: str) -> Element:
        in_game = status.phase != "lobby"
        facts = {
            "you": member.key == status.me,
            "host": member.key == status.host,
            "bot": bool(member.bot),
            "away": member.away,
            "watching": in_game and member.key not in status.seats,
        }
        remarks = " · ".join(say(f"online.remark.{fact}") for fact, true in facts.items() if true)
        remove = None
        # A bot that has been dealt in plays to the end.
        if status.hosting and member.key != status.me and not (member.bot and in_game):
            remove = self._rows.icon_button(
                "cross", say("online.lobby.remove", name=name), lambda: self._remove(member, name)
            )
        return el(
            "li",
            avatar(member.player, seat),
            el("span.who", el("bdi", name), " ", el("span.note", remarks)),
            " ",
            el("span.wins", say("online.wins", count=member.wins)) if member.wins else None,
            remove,
            data_away=member.away,
        )

    def _remove(self, member: Member, name: str) -> None:
        if member.bot:
            self._session.do(Remove(member.key))
            page_events.send("content-replaced")
            return
        dialog = Dialog(self._scope, say("online.lobby.remove_title", name=name), "modal.notice")

        def remove() -> None:
            dialog.close()
            self._session.do(Remove(member.key))

        cancel = dialog.button(say("online.cancel"), dialog.close)
        confirm = dialog.button(say("online.lobby.remove_yes"), remove, "button.danger")
        dialog.show(el("p", say("online.lobby.remove_why")), el("div.actions", cancel, confirm))

    def _choose_bot(self) -> None:
        dialog, lobby = Dialog(self._scope, say("online.lobby.add_bot")), self._session.status.lobby
        assert lobby is not None

        def choice(bot: str) -> Element:
            def add() -> None:
                dialog.close()
                self._session.do(AddBot(bot))

            button = dialog.button(say(f"setup.sitters.{bot}"), add, "button.quiet.sitter")
            button.prepend(el("span.avatar", data_avatar=bot, aria_hidden=True))
            return button

        bots = dict.fromkeys((*PRESETS[lobby.rules.preset].bots, *BOT_NAMES))
        choices = (choice(bot) for bot in bots if bot != "sensible")
        cancel = dialog.button(say("online.cancel"), dialog.close)
        dialog.show(el("div.stack", *choices), el("div.actions", cancel))
