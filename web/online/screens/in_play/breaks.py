"""Stepping away while a bot plays one's hand, and coming back."""

from functools import partial

from js import document

from game.online.commands import ComeBack, StepAway
from game.online.protocol.lobby import Member
from web.browser import page_events
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el, fill, find
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online.screens.in_play.people import own_players
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.table.headline import headline


class Breaks:
    """Any touch ends a break. On a shared phone it cannot tell who is back, so a button does."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self._session, self._game, self._shared = session, game, game.device.shared
        self._element = el("div.on-break", role="status", data_shared=self._shared)
        self._controls = Scope(scope)
        self._resting: list[Member] = []
        find(".board", game.main).append(self._element)
        scope.add_to(game.menu.shortcuts, self._menu_buttons)

    def refresh(self) -> None:
        resting = [person for person in self._people if person.on_break]
        if resting == self._resting:
            return
        self._resting, controls = resting, self._controls
        controls.clear()
        buttons = (
            controls.button(self._label(person), self._toggle(person), "button.primary")
            for person in resting
        )
        alone = bool(resting) and not self._shared
        fill(self._element, el("p", say("night.break.bot_plays")) if alone else None, *buttons)
        page_events.send("content-replaced")
        if alone:
            for touch in ("pointerup", "keydown"):
                controls.on(document, touch, self._on_touch, capture=True)

    @property
    def _people(self) -> list[Member]:
        return own_players(self._session.status, self._game.scene)

    def _on_touch(self, event: DomEvent) -> None:
        if event.type == "keydown":
            # Such keys take a person to another window, or are still held from the menu.
            if event.repeat or event.altKey or event.ctrlKey or event.metaKey:
                return
            event.stopPropagation()
        elif event.target.closest(".tap-guard"):
            return  # The second half of a double tap on `Take a break`.
        self._toggle(self._resting[0])()

    def _menu_buttons(self, menu: Dialog) -> list[Element]:
        people = self._people if self._shared else [p for p in self._people if not p.on_break]
        return [menu.choice(self._label(person), self._toggle(person)) for person in people]

    def _label(self, person: Member) -> Element:
        if not self._shared:
            return el("span", say("night.break.back" if person.on_break else "night.break.take"))
        key = "night.break.name_back" if person.on_break else "night.break.take_for"
        return el("span.with-name", *headline(key, person.name))

    def _toggle(self, person: Member) -> Action:
        return partial(self._session.do, (ComeBack if person.on_break else StepAway)(person.key))
