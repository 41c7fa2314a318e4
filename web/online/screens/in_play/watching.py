"""For a device with no hand: that it is watching, and whether to deal its people in next time."""

from functools import partial

from game.online.commands import Join, SetWatching
from game.online.protocol.lobby import Member
from web.browser.dom import DomEvent, Element, el, fill, find
from web.browser.scope import Scope
from web.i18n.words import say
from web.online import preferences
from web.online.screens.in_play.people import is_table, own_players, own_watchers
from web.online.screens.name_dialog import ask_own_name
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.table.cached_element import CachedElement


class NextGameChoice:
    """A switch for each person on this device who has no seat in the game on the table."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self.element = el("div.next-game")
        self._session, self._rows = session, Scope(scope)
        self._note = el("p.note", role="status")
        self._switches: dict[str, Element] = {}
        session.changed.watch(scope, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        status = self._session.status
        if (lobby := status.lobby) is None:
            return
        own = lobby.on_device(status.me)
        people = own_watchers(status, self._session.scene)
        self.element.hidden = is_table(status) or not people
        if [person.key for person in people] != [*self._switches]:
            self._rows.clear()
            self._switches = {}
            rows = (self._row(person, alone=len(own) == 1) for person in people)
            fill(self.element, *rows, self._note)
        for person in people:
            self._switches[person.key].checked = not person.watching
        waits = any(not each.watching and lobby.is_watcher(each.key) for each in people)
        if (note := say("night.watch.no_seat") if waits else "") != self._note.textContent:
            self._note.textContent = note

    def _row(self, person: Member, *, alone: bool) -> Element:
        switch = self._switches[person.key] = el("input.switch", type="checkbox")
        self._rows.on(switch, "change", partial(self._choose, person.key))
        words = say("night.watch.deal_me")
        if not alone:
            words = say("night.watch.deal_name", name=person.name)
        return el("label", el("span", words), switch)

    def _choose(self, key: str, event: DomEvent) -> None:
        status, plays = self._session.status, event.target.checked
        unnamed = status.name in (say("lobby.watcher_name"), say("lobby.table_name"))
        if plays and unnamed and key == status.me:
            # A rematch passes through no lobby, where the name could be typed.
            event.target.checked = False
            ask_own_name(self._rows, self._play_as)
        else:
            self._session.do(SetWatching(key, watching=not plays))

    def _play_as(self, name: str) -> None:
        preferences.name.set(name)
        self._session.do(Join(name))
        self._session.do(SetWatching(self._session.status.me, watching=False))


class WatcherNotice:
    """It lies where the hand would be, so that whose turn it is stays in view."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self._session, self._game = session, game
        title, choice = el("p", say("night.watch.title")), NextGameChoice(scope, session)
        self._notice = CachedElement(el("div.watching", title, choice.element))
        find(".board", game.main).append(self._notice.element)

    def refresh(self) -> None:
        status = self._session.status
        self._notice.set(hidden=is_table(status) or bool(own_players(status, self._game.scene)))
