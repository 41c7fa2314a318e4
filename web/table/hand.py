"""The player's own cards: a toolbar with a button for each."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from js import ResizeObserver, document

from game.cards import Card
from game.view import View
from web.browser.dom import DomEvent, Element, el, optional
from web.browser.scope import Scope
from web.i18n.words import say
from web.table import card_art
from web.table.cached_element import CachedElement
from web.table.display_names import card_name
from web.table.hand_gestures import HandGestures, Point
from web.table.hand_layout import ASPECT, CardPosition, Fan, room_wanted, spread
from web.table.keyboard import STEPS
from web.table.repeated_taps import Taps

Key: TypeAlias = tuple[Card, int]
"""A card, and which copy of it."""

_READABLE = 88
"""The least width, in pixels, of the card under the finger."""
_SMALL = 48
"""Narrower cards show only their corner."""
_LARGE = "[data-large-cards], [data-large-hand]"
_FAR_CORNER = 0.66
"""How much of its width a card must show before its second corner is drawn."""


class CardButton(CachedElement):
    """One card's button."""

    def __init__(self, game: str, card: Card) -> None:
        self.card = card
        self.playable = False
        self._omen = CachedElement(el("span.omen"))
        # All that changes from turn to turn lies over the card, which is drawn only once.
        overlay = el("span.card-overlay", self._omen.element, data_suit=card.suit)
        self.picture = el("span.held-card", card_art.card(game, card), overlay)
        super().__init__(el("button.slot", self.picture, aria_label=card_name(game, card)))

    def offer(self, omen: str | None, *, playable: bool) -> None:
        self.playable = playable
        self.set(aria_disabled=not playable, title=omen and say(f"table.omen.{omen}"))
        self._omen.set(data_omen=omen)

    def move_to(self, position: CardPosition, fan: Fan) -> None:
        """Place, tilt and lift are one transform, so a hand closes up without being redrawn."""
        y = position.y - fan.lift * self.playable
        self.set(data_covered=position.width < fan.card_width * _FAR_CORNER)
        self.style(
            f"transform:translate({position.x:.0f}px,{y:.0f}px) rotate({position.tilt:.1f}deg);"
            f"width:{position.width:.1f}px;height:{position.height:.1f}px"
        )


class Hand(CachedElement):
    """Calls `choose` with the card that was tapped, released on, or pressed by key."""

    def __init__(self, scope: Scope, taps: Taps, choose: Callable[[Card], None]) -> None:
        super().__init__(el("div.hand", role="toolbar", aria_label=say("table.hand")))
        self._choose = choose
        self._slots: dict[Key, CardButton] = {}
        self._size: Point | None = None
        self._fan = Fan(0, 0, 1, ())
        self._room, self._large = 0, False
        self._cursor = 0
        self._held: CardButton | None = None
        self._gestures = HandGestures(scope, self.element, taps, self._hold, self._release)
        scope.on(self.element, "click", self._click)
        scope.on(self.element, "focusin", self._follow_focus)
        observer = ResizeObserver.new(scope.callback(self._resize))
        observer.observe(self.element)
        scope.defer(observer.disconnect)

    def show(self, view: View, hand: Sequence[Card]) -> list[Element]:
        """Show `hand`, which lacks any card on its way out. Return the pictures that are new."""
        # Changing a focused button's `tabindex` restyles the page, so it is done first.
        self._move_cursor(self._cursor)
        room, self._room = self._room, room_wanted(len(hand), self._room)
        asked = bool(view.legal) and len(hand) == len(view.hand)
        self.set(hidden=view.seat is None, data_asked=asked, data_room=self._room)
        # Measuring lays the page out, and a new card seen unplaced would slide in from a corner.
        if hand and (room != self._room or not self._size):
            self._measure()
        fresh = self._keep(view.rules.preset, hand)
        playable = {move.card for move in view.legal}
        for slot in self._slots.values():
            fits = slot.card in playable
            slot.offer(view.preview(slot.card) if fits else None, playable=fits)
        self._lay_out()
        self._move_cursor(self._cursor)
        return [slot.picture for slot in fresh]

    def clear(self) -> None:
        """Forget the cards, so that none of them carries over to another hand."""
        self._keep("", ())
        self._cursor = 0

    def slot(self, card: Card | None) -> CardButton | None:
        """The button of a card in the hand: of two alike, the one that the player is on."""
        slots = list(self._slots.values())
        likely = slots[self._cursor : self._cursor + 1] + slots
        return next((slot for slot in likely if slot.card == card), None)

    def way_to(self, pile: Element) -> Point:
        """Where a card would have to be placed, from the hand's corner, to lie on a pile."""
        here, there = self.element.getBoundingClientRect(), pile.getBoundingClientRect()
        return there.x - here.x, there.y - here.y

    def focus(self, card: Card | None = None) -> bool:
        """Put the focus on a card, or where it last was. Tell whether there was any card."""
        slots = list(self._slots.values())
        if slots:
            (self.slot(card) or slots[self._cursor]).element.focus(preventScroll=True)
        return bool(slots)

    def press(self, key: str | None) -> bool:
        """Move the focus along the hand, if `key` is one that does so."""
        slots = list(self._slots.values())
        if key in ("Home", "End") and slots:
            slots[0 if key == "Home" else -1].element.focus()
        elif key in STEPS:
            # From elsewhere on the table, the first press only comes back to the hand.
            start = self._cursor + STEPS[key] * self.element.contains(document.activeElement)
            ring = [slots[(start + STEPS[key] * n) % len(slots)] for n in range(len(slots))]
            fitting = [slot for slot in ring if slot.playable and key in ("ArrowUp", "ArrowDown")]
            for slot in (fitting or ring)[:1]:
                slot.element.focus()
        else:
            return False
        return True

    def _keep(self, game: str, hand: Sequence[Card]) -> list[CardButton]:
        """Make the buttons match `hand`, never moving one: that would drop its focus."""
        copies: Counter[Card] = Counter()
        keys = []
        for card in hand:
            keys.append((card, copies[card]))
            copies[card] += 1
        if keys == list(self._slots):
            return []
        self._gestures.drop()
        old, fresh = self._slots, []
        self._slots = {key: old.get(key) or CardButton(game, key[0]) for key in keys}
        for key in old.keys() - self._slots.keys():
            old[key].element.remove()
        for key in list(old)[self._cursor : self._cursor + 1]:
            if key in self._slots:
                self._cursor = keys.index(key)
        following = None
        for key, slot in reversed(self._slots.items()):
            if key not in old:
                self.element.insertBefore(slot.element, following)
                fresh.append(slot)
            following = slot.element
        return fresh[::-1]

    def _resize(self, *_: object) -> None:
        self._measure()
        self._lay_out()

    def _measure(self) -> None:
        width, height = self.element.clientWidth, self.element.clientHeight
        self._size = (width, height) if width else None
        self._large = optional(self.element.closest(_LARGE)) is not None

    def _lay_out(self) -> None:
        if not self._slots or not self._size:
            return
        if self.changed("fan", (len(self._slots), self._size, self._large)):
            self._fan = fan = spread(len(self._slots), *self._size, large=self._large)
            zoom = max(1.12, _READABLE / fan.card_width)
            rise = fan.card_width * ASPECT * (zoom - 0.8)
            self.set(data_rows=fan.rows > 1, data_small=fan.card_width < _SMALL)
            self.style(
                f"--card-width:{fan.card_width:.1f}px;--lift:{fan.lift:.1f}px;"
                f"--zoom:{zoom:.2f};--raise:{-rise:.0f}px"
            )
        for slot, position in zip(self._slots.values(), self._fan.positions, strict=True):
            slot.move_to(position, self._fan)

    def _move_cursor(self, index: int) -> None:
        self._cursor = max(0, min(index, len(self._slots) - 1))
        for each, slot in enumerate(self._slots.values()):
            slot.set(tabindex=0 if each == self._cursor else -1)

    def _index_of(self, event: DomEvent) -> int | None:
        target = event.target
        slots = enumerate(self._slots.values())
        return next((index for index, slot in slots if slot.element == target), None)

    def _follow_focus(self, event: DomEvent) -> None:
        if (index := self._index_of(event)) is not None:
            self._move_cursor(index)

    def _click(self, event: DomEvent) -> None:
        """Keys and screen readers click; fingers and mice go through the gestures."""
        if (index := self._index_of(event)) is not None:
            self._move_cursor(index)
            self._choose(list(self._slots.values())[index].card)

    def _hold(self, point: Point | None) -> None:
        slot = list(self._slots.values())[self._fan.nearest(*point)] if point else None
        if self._held and self._held is not slot:
            self._held.set(data_held=False)
        if slot:
            slot.set(data_held=True)
        self._held = slot

    def _release(self, point: Point) -> None:
        if self._slots:
            self._cursor = self._fan.nearest(*point)
            self._choose(list(self._slots.values())[self._cursor].card)
