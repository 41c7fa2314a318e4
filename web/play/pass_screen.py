"""`Pass to NAME`: what lies over the hand's place while a shared phone changes hands."""

from functools import partial

from js import document

from game.moves import Move
from game.table.messages import Scene
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el, fill, find, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.play import pass_news
from web.play.device import Device, since_last_turn
from web.play.menu import Menu
from web.table import card_art
from web.table.blocking_dialogs import Send
from web.table.display_names import card_name, player_name
from web.table.event_sentences import tell_from
from web.table.headline import headline
from web.table.repeated_taps import Taps


class PassScreen(Dialog):
    """It is only ever given a watcher's scene, so it has no hand to give away."""

    def __init__(self, parent: Scope, scene: Scene, seat: int, phone: Device, shout: Send) -> None:
        super().__init__(parent, "", "passing", escapable=False)
        fill(find("h2", self.element), *headline("passing.title", player_name(scene.players, seat)))
        self.seat, self._phone, self._shout = seat, phone, shout
        self._news = el("ul", id="news", aria_live="polite")
        self._pictures, self._held = el("div.deeds", aria_hidden=True), el("p.hand-size")
        self._catches = el("div.catches")
        self._shouts = el("div.shouts", self._catches)
        self._claps = {owner: self._clap(scene, owner) for owner in phone.clappers(scene.view)}
        self._catch_buttons = Scope(self)
        self._catchable: tuple[int, ...] = ()
        self._catch_places: dict[int, None] = {}

    def open(self, scene: Scene, menu: Menu, reveal: Action) -> None:
        view = scene.view
        self._reveal = self.button(say("passing.show"), reveal, "button.primary")
        update(self._reveal, autofocus=True, aria_describedby="since news top")
        top = say("passing.on_top", card=card_name(view.rules.preset, view.top))
        first = since_last_turn(view, self.seat) == view.history
        heading = el("h3", say("passing.so_far" if first else "passing.since"), id="since")
        sentences = el("div.visually-hidden", self._news, el("p", top, id="top"))
        strip = el("div.strip", self._pictures, tabindex=0, role="group", aria_labelledby="since")
        self.on(self._shouts, "click", Taps().filter_click, capture=True)
        self.tell(scene)
        self.show(
            menu.open_button(self),
            card_art.seat_avatar(scene.players, self.seat),
            self._held,
            el("div.news", heading, strip, sentences),
            self._reveal,
            self._shouts,
        )
        self.on(self.element, "keydown", self._on_key)

    def tell(self, scene: Scene) -> None:
        """Bring the news and the buttons up to date."""
        view, events = scene.view, since_last_turn(scene.view, self.seat)
        if untold := len(events) - self._news.childElementCount:
            news = tell_from(len(view.history) - untold, view.history, scene)
            self._news.append(*(el("li", sentence) for sentence in news))
            fill(self._pictures, *pass_news.pictures(scene, events))
        self._held.textContent = say("table.cards", count=view.sizes[self.seat])
        self._clappers = clappers = self._phone.clappers(view)
        for owner, clap in self._claps.items():
            update(clap, data_urged=owner in view.at_risk, aria_disabled=owner not in clappers)
        if view.catchable != self._catchable:
            self._show_catches(scene)

    def _show_catches(self, scene: Scene) -> None:
        """A spent button keeps its place, or `Show my hand` would slide under a late finger."""
        self._catchable = scene.view.catchable
        self._catch_places |= dict.fromkeys(self._catchable)
        if self._catches.contains(document.activeElement):
            self._reveal.focus()
        self._catch_buttons.clear()
        fill(self._catches, *(self._catch(scene, seat) for seat in self._catch_places))

    def _clap(self, scene: Scene, seat: int) -> Element:
        def press() -> None:
            if seat in self._clappers:
                self._shout((Move(seat, "clap"),))

        name = player_name(scene.players, seat)
        clap = self.button(say("table.clap"), press, "shout", title=say("passing.clap", name=name))
        clap.prepend(card_art.seat_avatar(scene.players, seat))
        self._shouts.append(el("div.clapper", clap, el("bdi", name, aria_hidden=True)))
        return clap

    def _catch(self, scene: Scene, target: int) -> Element | None:
        if (seat := self._phone.catcher(target, scene.view)) is None:
            return None
        label = say("table.catch_name", name=player_name(scene.players, target))
        shout = partial(self._shout, (Move(seat, "catch", target=target),))
        is_spent = target not in self._catchable
        return self._catch_buttons.button(label, shout, "catch", disabled=is_spent)

    def _on_key(self, event: DomEvent) -> None:
        chord = event.ctrlKey or event.metaKey or event.altKey
        key = "" if chord else event.key.lower()
        claps = [clap for seat, clap in self._claps.items() if seat in self._clappers]
        catches = [catch for catch in self._catches.children if not catch.disabled]
        if event.repeat and event.key in ("Enter", " "):
            # Still held down from the last card played.
            event.preventDefault()
        elif buttons := {"c": claps, "x": catches}.get(key):
            buttons[0].click()
