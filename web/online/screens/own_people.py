"""What a device decides for itself: who else plays on it, and whether it plays at all."""

from collections.abc import Callable

from game.online.commands import AddPerson, Join, SetFace, SetWatching
from game.online.protocol.lobby import MAX_ON_DEVICE, Lobby
from game.online.status import TableStatus
from web.browser import screen
from web.browser.dom import DomEvent, el, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online import preferences
from web.online.screens.name_dialog import ask_to_add
from web.online.session import Session

_ANSWER_SECONDS = 4


def only_watches(lobby: Lobby, device: str) -> bool:
    """Whether all of a device's people have chosen to have no seat."""
    people = lobby.on_device(device)
    return bool(people) and all(person.watching for person in people)


class AskingSwitch:
    """A switch that asks the host, and goes back if the host does not agree."""

    def __init__(self, scope: Scope, label: str, ask: Callable[[bool], object]) -> None:
        self.control = el("input.switch", type="checkbox")
        self.element = el("label.option", el("span", label), self.control)
        self._on, self._asking, self._ask = False, Scope(scope), ask
        scope.on(self.control, "change", self._turn)

    def show(self, *, on: bool) -> None:
        if on != self._on:
            self._on = self.control.checked = on

    def _turn(self, _: DomEvent) -> None:
        self._asking.clear()
        self._asking.after(_ANSWER_SECONDS, lambda: setattr(self.control, "checked", self._on))
        self._ask(self.control.checked)


class OwnPeople:
    """`add` seats one more person here. `taking_part` is a switch, worded for host or guest."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self._scope, self._session = scope, session
        self._hosting = session.status.hosting
        self.add = scope.button(say("lobby.add.title"), self._add, "button.quiet", data_icon="plus")
        if self._hosting:
            self._switch = AskingSwitch(scope, say("lobby.is_table"), self._be_table)
            note = el("p.note", say("lobby.is_table_note"), id=f"note-{id(self)}")
            update(self._switch.control, name="is-table", aria_describedby=note.id)
        else:
            self._switch, note = AskingSwitch(scope, say("lobby.plays_next"), self._play), None
        self.taking_part = el("div.taking-part", self._switch.element, note)

    def refresh(self, status: TableStatus, lobby: Lobby) -> None:
        is_table = self._hosting and only_watches(lobby, status.me)
        me = lobby.member(status.me)
        self._switch.show(on=is_table if self._hosting else bool(me and not me.watching))
        self.add.hidden = is_table
        for person in lobby.members:
            if person.device == status.me:
                preferences.keep_first_face(person)

    def _play(self, plays: bool) -> None:
        self._session.do(SetWatching(self._session.status.me, watching=not plays))

    def _be_table(self, is_table: bool) -> None:
        """The screen gives up its owner's name and face, which they will want on their phone."""
        session, me, lobby = self._session, self._session.status.me, self._session.status.lobby
        name = preferences.name.value or say("online.default_name")
        session.do(Join(say("lobby.table_name") if is_table else name))
        for person in lobby.on_device(me) if lobby else ():
            session.do(SetWatching(person.key, watching=is_table))
        session.do(SetFace(me, "" if is_table else preferences.face.value))

    def _add(self) -> None:
        me, lobby = self._session.status.me, self._session.status.lobby
        if lobby and lobby.may_add(me):
            ask_to_add(self._scope, self._add_named)
        elif lobby and len(lobby.on_device(me)) >= MAX_ON_DEVICE:
            screen.toast(say("lobby.add.too_many", count=MAX_ON_DEVICE))
        else:
            screen.toast(say("online.full.title"))

    def _add_named(self, name: str) -> None:
        self._session.do(AddPerson(name, preferences.face_of(name)))
