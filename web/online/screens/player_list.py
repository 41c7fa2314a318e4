"""Who is at the table, with their faces and wins, and what this device can do about each."""

from functools import partial

from js import document

from game.online.commands import MoveSeat, Remove, ShuffleSeats
from game.online.protocol.lobby import Lobby, Member
from game.online.status import TableStatus
from game.rules import MAX_SEATS, TEAM_SEATS
from web.browser import page_events
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, fill, find, optional, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online.screens import seat_dialogs
from web.online.screens.member_names import faces, names
from web.online.screens.own_people import OwnPeople, only_watches
from web.online.session import Session
from web.table import help_marks
from web.table.card_art import avatar, team_mark
from web.table.display_names import bot_level


def next_step(status: TableStatus, lobby: Lobby) -> str:
    """What the next deal is waiting for."""
    leader, watches = names(lobby).get(status.leader, ""), only_watches(lobby, status.me)
    if status.phase == "dealing":
        return say("online.lobby.shuffling")
    if not status.leads:
        if watches:
            return say("lobby.you_watch", name=leader)
        if all(lobby.is_watcher(person.key) for person in lobby.on_device(status.me)):
            return say("online.lobby.no_seat")
        return say("online.lobby.wait_for_deal", name=leader)
    if watches and all(member.bot for member in lobby.here):
        return say("lobby.first_phone")
    if not (fault := lobby.seating_fault):
        return say("lobby.leader_deals", name=leader) if watches else ""
    if fault.reason == "wrong_seats":
        return say("online.lobby.need_players")
    return say(f"fault.{fault.reason}", **fault.values)


class PlayerList:
    """The seats in their order, the ways to fill and arrange them, and then the watchers."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self._scope, self._session, self._rows = scope, session, Scope(scope)
        self._own = OwnPeople(scope, session)
        self._seated = _list(say("online.lobby.here"))
        self._watchers = _list(say("lobby.watchers"))
        self._watching = el("div.watchers", el("h2", say("lobby.watchers")), self._watchers)
        self._note = el("p.note.seats-note", role="status")
        self._add_bot = scope.button(
            say("online.lobby.add_bot"),
            lambda: seat_dialogs.add_bot(scope, session),
            "button.quiet",
            data_icon="bot",
        )
        self._order = scope.button(
            say("lobby.order.change"), self._toggle_order, "button.quiet", data_icon="order"
        )
        self._shuffle = scope.button(
            say("lobby.order.shuffle"),
            lambda: session.do(ShuffleSeats()),
            "button.quiet",
            data_icon="shuffle",
        )
        tools = el("div.seat-tools", self._own.add, self._add_bot, self._order, self._shuffle)
        parts = (self._seated, self._note, tools, self._watching, self._own.taking_part)
        self.element = el("div.stack.people", *parts)
        self._ordering = False
        self._shown: object = None
        self._slow_marks: dict[str, Element] = {}

    def refresh(self, status: TableStatus, lobby: Lobby) -> None:
        self._own.refresh(status, lobby)
        shown = (lobby.everyone, lobby.rules, status.phase, status.host, self._ordering)
        if shown != self._shown:
            self._shown = shown
            self._draw(status, lobby)
        # A guest knows only of its own line, to the host.
        slow = self._session.transport.reach.slow
        marked = slow if status.hosting else {status.me} if status.host in slow else ()
        for member in lobby.everyone:
            is_slow = member.key in marked and not member.away
            text = say("online.remark.slow") * is_slow
            if (mark := self._slow_marks.get(member.key)) and mark.textContent != text:
                mark.textContent, mark.hidden = text, not is_slow

    def _toggle_order(self) -> None:
        self._ordering = not self._ordering
        if lobby := self._session.status.lobby:
            self.refresh(self._session.status, lobby)

    def _draw(self, status: TableStatus, lobby: Lobby) -> None:
        arranges = status.leads and not lobby.in_game
        self._add_bot.hidden = not arranges or len(lobby.members) == MAX_SEATS
        self._order.hidden = self._shuffle.hidden = not arranges or len(lobby.members) < 3
        self._ordering = self._ordering and not self._order.hidden
        update(self._order, aria_pressed=self._ordering)
        note = say("setup.big_table") if lobby.rules.big_table else ""
        if note != self._note.textContent:
            self._note.textContent = note

        focused = document.activeElement
        had_focus = self._seated.contains(focused) or self._watchers.contains(focused)
        self._rows.clear()
        called = names(lobby)
        known, self._slow_marks = self._slow_marks, {}
        # A host with no seat is the table, and nobody at it.
        watchers = [each for each in lobby.watchers if each.key != status.host or not each.watching]
        for element, members in ((self._seated, lobby.members), (self._watchers, watchers)):
            rows = {member.key: self._row(status, lobby, member, called) for member in members}
            for key in rows.keys() - known.keys() if known else ():
                update(rows[key], data_new=True)
            fill(element, *rows.values())
        self._watching.hidden = not watchers
        if had_focus:
            same = f'[data-control="{focused.getAttribute("data-control")}"]'
            (optional(find(same, self.element)) or self._seated).focus()

    def _row(
        self, status: TableStatus, lobby: Lobby, member: Member, called: dict[str, str]
    ) -> Element:
        name, remarks = called[member.key], " · ".join(_remarks(status, lobby, member, called))
        slow = self._slow_marks[member.key] = el("span.slow-line", hidden=True)
        is_ordered = self._ordering and member in lobby.members
        controls = self._arrows if is_ordered else self._controls
        return el(
            "li",
            self._portrait(status, lobby, member, name),
            el(
                "span.who",
                el("bdi", name),
                " ",
                el("span.note", el("span", remarks) if remarks else None, " ", slow),
                " ",
                el("span.badges", *_badges(lobby, member)),
            ),
            el("span.row-buttons", *controls(status, lobby, member, name)),
            data_away=member.away,
        )

    def _portrait(self, status: TableStatus, lobby: Lobby, member: Member, name: str) -> Element:
        portrait = avatar(faces(lobby)[member.key])
        if member.device != status.me:
            return portrait
        return self._rows.button(
            portrait,
            lambda: seat_dialogs.choose_face(self._scope, self._session, member),
            "face-button",
            aria_label=say("lobby.face_of", name=name),
            aria_haspopup="dialog",
            data_control=f"face {member.key}",
        )

    def _controls(
        self, status: TableStatus, lobby: Lobby, member: Member, name: str
    ) -> list[Element]:
        # A bot that has been dealt in plays to the end.
        stays = member.key in (status.me, status.host) or (member.bot and lobby.in_game)
        may_remove = (status.leads or member.device == status.me) and not stays
        remove = partial(self._remove, member, name) if may_remove else None

        def edit() -> None:
            seat_dialogs.edit_seat(self._scope, self._session, member, names(lobby), remove)

        controls = []
        if seat_dialogs.has_choices(status, lobby, member):
            controls.append(self._button(member, "settings", "setup.edit_seat", name, edit))
            update(controls[0], aria_haspopup="dialog")
        if remove:
            controls.append(self._button(member, "cross", "online.lobby.remove", name, remove))
        return controls

    def _arrows(self, _: TableStatus, lobby: Lobby, member: Member, name: str) -> list[Element]:
        def arrow(icon: str, label: str, step: int) -> Element:
            place = (lobby.members.index(member) + step) % len(lobby.members)
            move = partial(self._change_rows, MoveSeat(member.key, place))
            return self._button(member, icon, label, name, move)

        return [arrow("up", "lobby.order.earlier", -1), arrow("down", "lobby.order.later", 1)]

    def _button(self, member: Member, icon: str, label: str, name: str, action: Action) -> Element:
        button = self._rows.icon_button(icon, say(label, name=name), action)
        update(button, data_control=f"{icon} {member.key}")
        return button

    def _change_rows(self, command: MoveSeat | Remove) -> None:
        """Another's row comes under the finger, which a double tap must not press."""
        self._session.do(command)
        page_events.send("content-replaced")

    def _remove(self, member: Member, name: str) -> None:
        # Either can be added again, unless its cards are in play.
        if member.bot or (member.is_added and self._session.status.phase == "lobby"):
            self._change_rows(Remove(member.key))
            return
        dialog = Dialog(self._scope, say("online.lobby.remove_title", name=name), "modal.notice")

        cancel = dialog.button(say("online.cancel"), dialog.close)
        confirm = dialog.choice(
            say("online.lobby.remove_yes"),
            lambda: self._session.do(Remove(member.key)),
            "button.danger",
        )
        why = None if member.is_added else el("p", say("online.lobby.remove_why"))
        dialog.show(why, el("div.actions", cancel, confirm))


def _list(label: str) -> Element:
    return el("ul.player-list", role="list", aria_label=label, tabindex=-1)


def _remarks(
    status: TableStatus, lobby: Lobby, member: Member, called: dict[str, str]
) -> list[str]:
    has_seat = member in lobby.members
    facts = {
        "you": member.key == status.me,
        "host": member.key == status.host,
        "bot": bool(member.bot),
        "away": member.away,
        "watching": has_seat and status.phase != "lobby" and member.key not in status.seats,
        "no_seat": not (has_seat or member.watching),
    }
    remarks = [say(f"online.remark.{fact}") for fact, true in facts.items() if true]
    players = [each.player for each in lobby.members]
    if member.bot and (level := bot_level(players, lobby.members.index(member))):
        remarks.append(level)
    if member.is_added:
        remarks.insert(0, say("lobby.phone_of", name=called.get(member.device, "")))
    if member.key == status.leader != status.host:
        remarks.append(say("lobby.deals"))
    return remarks


def _badges(lobby: Lobby, member: Member) -> list[Element | None]:
    """A member's team and help in the next game, and their wins so far."""
    cards, here = member.cards, lobby.here
    has_partner = len(here) in TEAM_SEATS and member in here
    return [
        team_mark(lobby.rules, here.index(member), len(here)) if has_partner else None,
        el("span.head-start", say("options.hand_size.amount", number=cards)) if cards else None,
        help_marks.marks(member.helps),
        el("span.wins", say("online.wins", count=member.wins)) if member.wins else None,
    ]
