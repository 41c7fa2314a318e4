"""`Pass to NAME`: what is on the screen while a shared phone changes hands."""

from collections.abc import Callable

from game.moves import Move
from game.table.messages import Scene
from web.dialog import Dialog
from web.dom import Element, Event, el, fill, find, update
from web.local.phone import Phone, since_last_turn
from web.menu import Menu
from web.scope import Action, Scope
from web.table import cards, finger
from web.table.names import card_name, player_name
from web.table.story import tell
from web.table.taps import Taps
from web.words import say


class PassScreen(Dialog):
    """It is only ever given a watcher's scene, so it has no hand to give away."""

    def __init__(
        self, parent: Scope, scene: Scene, seat: int, phone: Phone, shout: Callable[[Move], None]
    ) -> None:
        title = say("passing.title", name=player_name(scene.players, seat))
        super().__init__(parent, title, "passing", escapable=False)
        self.seat = seat
        self._phone = phone
        self._shout = shout
        self._story = el("ul", id="news", aria_live="polite")
        self._catches = el("div.catches")
        self._shouts = el("div.shouts")
        self._catch_buttons = Scope(self)
        self._catchable: tuple[int, ...] = ()

    def open(self, scene: Scene, menu: Menu, reveal: Action) -> None:
        view, game = scene.view, scene.view.rules.preset
        self._reveal = self._reveal_button(reveal)
        top = el("div.top", cards.card(game, view.top), role="img")
        update(top, aria_label=say("passing.on_top", card=card_name(game, view.top)))
        if view.suit and not view.top.suit:
            top.append(cards.suit_tile(game, view.suit))
        first = since_last_turn(view, self.seat) == view.history
        heading = el("h3", say("passing.so_far" if first else "passing.since"), id="since")
        story = el("section.panel", heading, self._story, tabindex=0, aria_labelledby="since")
        fill(self._shouts, self._catches, self._clap(scene))
        self.on(self._shouts, "click", Taps().filter_click, capture=True)
        self.tell(scene)
        self.show(
            menu.button(self),
            cards.avatar(scene.players[self.seat], self.seat),
            el("div.news", top, story),
            self._reveal,
            self._shouts,
        )
        story.scrollTop = story.scrollHeight
        self.on(self.element, "keydown", self._on_key)

    def tell(self, scene: Scene) -> None:
        """Bring the news and the `Catch` buttons up to date."""
        news = since_last_turn(scene.view, self.seat)[self._story.childElementCount :]
        self._story.append(*(el("li", tell(event, scene)) for event in news))
        if self._story.isConnected:
            self._story.parentNode.scrollTop = self._story.parentNode.scrollHeight
        if clap := find(".shout", self._shouts):
            update(clap, data_urged=self._phone.last in scene.view.at_risk)
        if scene.view.catchable != self._catchable:
            self._catchable = scene.view.catchable
            if find(":focus", self._catches):
                self._reveal.focus()
            self._catch_buttons.clear()
            fill(self._catches, *(self._catch(scene, seat) for seat in self._catchable))

    def _reveal_button(self, reveal: Action) -> Element:
        button = el("button.button.primary", say("passing.show"), type="button")
        update(button, autofocus=True, aria_describedby="since news")

        def press(event: Event) -> None:
            # Keys click with no `detail`, and are never too early.
            if not (event.detail and button.hasAttribute("aria-disabled")):
                reveal()

        self.on(button, "click", press)
        if finger.is_in_use():
            update(button, aria_disabled=True)
            self.after(finger.DOUBLE_TAP_SECONDS, lambda: update(button, aria_disabled=None))
        return button

    def _clap(self, scene: Scene) -> Element:
        seat = self._phone.last
        if scene.view.rules.last_card != "clap" or seat is None or seat in scene.view.left:
            return None
        whose = say("passing.clap", name=player_name(scene.players, seat))
        clap = self.button(say("table.clap"), lambda: self._shout(Move(seat, "clap")), "shout")
        update(clap, data_shout="clap", aria_describedby="clapper")
        return el("div.clapper", el("p.note", whose, id="clapper"), clap)

    def _catch(self, scene: Scene, target: int) -> Element:
        if (seat := self._phone.catcher(target, scene.view)) is None:
            return None
        label = say("table.catch_name", name=player_name(scene.players, target))
        move = Move(seat, "catch", target=target)
        return self._catch_buttons.button(label, lambda: self._shout(move), "catch")

    def _on_key(self, event: Event) -> None:
        chord = event.ctrlKey or event.metaKey or event.altKey
        selector = None if chord else {"c": ".shout", "x": ".catch"}.get(event.key.lower())
        if event.repeat and event.key in ("Enter", " "):
            # Still held down from the last card played.
            event.preventDefault()
        elif selector and (button := find(selector, self.element)):
            button.click()
