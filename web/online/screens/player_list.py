"""Who is at the table, with their shapes and wins, and what the host can do about each."""

from js import document

from game.online.commands import Remove
from game.online.protocol.lobby import Lobby, Member
from game.online.status import TableStatus
from game.rules import MAX_SEATS, TEAM_SEATS
from web.browser import page_events
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, fill
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.screens import seat_dialogs
from web.online.session import Session
from web.table.card_art import seat_avatar, team_mark
from web.table.display_names import player_name


def names(lobby: Lobby) -> dict[str, str]:
    """What each person or bot is called, by key, and each winner who has gone."""
    members = (*lobby.everyone, *lobby.former)
    players = [member.player for member in members]
    return {member.key: player_name(players, seat) for seat, member in enumerate(members)}


def next_step(status: TableStatus, lobby: Lobby) -> str:
    """What the next deal is waiting for."""
    if status.phase == "dealing":
        return say("online.lobby.shuffling")
    if lobby.is_watcher(status.me):
        return say("online.lobby.no_seat")
    if not status.hosting:
        return say("online.lobby.wait_for_deal", name=names(lobby).get(status.host, ""))
    if not (fault := lobby.seating_fault):
        return ""
    if fault.reason == "wrong_seats":
        return say("online.lobby.need_players")
    return say(f"fault.{fault.reason}", **fault.values)


class PlayerList:
    """The list of members, and after them those who wait for a seat."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self.element = el(
            "ul.player-list", role="list", aria_label=say("online.lobby.here"), tabindex=-1
        )
        self._scope, self._session = scope, session
        self._rows = Scope(scope)
        self._shown: object = None
        self._slow_marks: dict[str, Element] = {}

    def refresh(self, status: TableStatus, lobby: Lobby) -> None:
        self._draw(status, lobby)
        # A guest knows only of its own line, to the host.
        slow = self._session.transport.reach.slow
        marked = slow if status.hosting else {status.me} if status.host in slow else ()
        for member in lobby.everyone:
            is_slow = member.key in marked and not member.away
            mark, text = self._slow_marks[member.key], say("online.remark.slow") * is_slow
            if mark.textContent != text:
                mark.textContent, mark.hidden = text, not is_slow

    def _draw(self, status: TableStatus, lobby: Lobby) -> None:
        if self._shown == (shown := (lobby.everyone, lobby.rules, lobby.in_game, status.host)):
            return
        self._shown = shown
        self._rows.clear()
        had_focus = self.element.contains(document.activeElement)
        rows = [
            self._row(status, lobby, seat, name)
            for seat, name in enumerate(names(lobby)[member.key] for member in lobby.everyone)
        ]
        if status.hosting and len(lobby.members) < MAX_SEATS and not lobby.in_game:
            add = self._rows.button(
                say("online.lobby.add_bot"),
                lambda: seat_dialogs.add_bot(self._scope, self._session),
                "button.quiet",
                data_icon="plus",
            )
            rows.append(el("li", add))
        if not lobby.has_room:
            can_grow = status.hosting and not lobby.rules.big_table
            rows.append(el("li.note", say("setup.more_seats" if can_grow else "online.full.title")))
        fill(self.element, *rows)
        if had_focus:
            self.element.focus()

    def _row(self, status: TableStatus, lobby: Lobby, seat: int, name: str) -> Element:
        member, in_game = lobby.everyone[seat], status.phase != "lobby"
        has_seat = not lobby.is_watcher(member.key)
        facts = {
            "you": member.key == status.me,
            "host": member.key == status.host,
            "bot": bool(member.bot),
            "away": member.away,
            "watching": has_seat and in_game and member.key not in status.seats,
            "no_seat": not has_seat,
        }
        remarks = " · ".join(say(f"online.remark.{fact}") for fact, true in facts.items() if true)
        slow = self._slow_marks[member.key] = el("span.slow-line", hidden=True)
        remove = None
        # A bot that has been dealt in plays to the end.
        if status.hosting and member.key != status.me and not (member.bot and in_game):
            remove = self._rows.icon_button(
                "cross", say("online.lobby.remove", name=name), lambda: self._remove(member, name)
            )
        portrait = seat_avatar([each.player for each in lobby.members], seat) if has_seat else None
        if portrait and status.hosting and not in_game:
            portrait = self._rows.button(
                portrait,
                lambda: seat_dialogs.edit_seat(self._scope, self._session, member, names(lobby)),
                "seat-button",
                aria_label=say("setup.edit_seat", name=name),
                aria_haspopup="dialog",
            )
        return el(
            "li",
            portrait,
            el(
                "span.who",
                el("bdi", name),
                " ",
                el("span.note", el("span", remarks) if remarks else None, " ", slow),
            ),
            " ",
            *_badges(lobby, member),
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

        cancel = dialog.button(say("online.cancel"), dialog.close)
        confirm = dialog.choice(
            say("online.lobby.remove_yes"),
            lambda: self._session.do(Remove(member.key)),
            "button.danger",
        )
        dialog.show(el("p", say("online.lobby.remove_why")), el("div.actions", cancel, confirm))


def _badges(lobby: Lobby, member: Member) -> list[Element | None]:
    """A member's head start and team in the next game."""
    cards, here = member.cards, lobby.here
    has_partner = len(here) in TEAM_SEATS and member in here
    return [
        el("span.head-start", say("options.hand_size.amount", number=cards)) if cards else None,
        team_mark(lobby.rules, here.index(member), len(here)) if has_partner else None,
    ]
