"""The middle of the table: the two piles, the direction, the suit in force and the debt."""

from typing import TypeAlias

from game.cards import Card, Suit
from game.view import View
from web.browser.dom import Element, el, fill, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.table import card_art
from web.table.cached_element import CachedElement
from web.table.debt import Debt
from web.table.display_names import card_name
from web.table.element_wheel import ElementWheel
from web.table.suit_in_force import SuitInForce

Discard: TypeAlias = tuple[int, Card]
"""How many cards lie under one, and the card."""

_TILTS = (-5, 7, -2, 10, -9, 3)
"""How each discard happens to land, in degrees."""
_DISCARDS_SHOWN = 3


class TableCentre(CachedElement):
    """Calls `draw` when the pile is tapped, whether or not a draw is allowed."""

    def __init__(self, scope: Scope, draw: Action) -> None:
        self.pile = CachedElement(scope.button(None, draw, "draw-pile"))
        self.discards = CachedElement(el("div.discards", role="img"))
        self.debt, self.suit, self.wheel = Debt(), SuitInForce(), ElementWheel(scope)
        self._arrows = CachedElement(el("div.arrows", role="img"))
        self._lying: dict[Discard, Element] = {}
        self._named: dict[Discard, Element] = {}
        self.named_wild: Element | None = None
        """The top card again in the suit named for it, which covers it."""
        piles = el("div.piles", self._arrows.element, self.pile.element, self.discards.element)
        corners = (part.element for part in (self.suit.tile, self.wheel, self.debt))
        super().__init__(el("div.felt", self.suit.cloth, self.suit.rim.element, piles, *corners))

    def show(self, view: View, leaving: Card | None) -> list[Element]:
        """Show the piles, with any card `leaving` the hand on top. Return the new discards."""
        way = "table.clockwise" if view.direction > 0 else "table.anticlockwise"
        self._arrows.set(data_direction=view.direction, aria_label=say(way))
        self._show_pile(view)
        self.suit.show(view)
        self.wheel.show(view)
        return self._show_discards(view, leaving)

    def _show_pile(self, view: View) -> None:
        if self.pile.changed("game", view.rules.preset):
            fill(self.pile.element, card_art.card(view.rules.preset, None))
        verbs = {move.verb for move in view.legal}
        self.pile.set(
            aria_label=say("table.draw_debt" if view.debt else "table.draw", count=view.debt),
            aria_disabled="draw" not in verbs,
            title=say("table.pile", count=view.draw_count),
            data_count=view.draw_count,
            data_empty=not view.draw_count,
            data_urged="draw" in verbs and "play" not in verbs,
        )

    def _show_discards(self, view: View, leaving: Card | None) -> list[Element]:
        game = view.rules.preset
        self.discards.set(aria_label=say("table.top_card", card=card_name(game, view.top)))
        pile = [*view.discards(), leaving] if leaving else view.discards()
        wanted = list(enumerate(pile))[-_DISCARDS_SHOWN:]
        for pictures in (self._lying, self._named):
            for key in pictures.keys() - wanted:
                pictures.pop(key).remove()
        fresh = {key: self._lay(game, key) for key in wanted if key not in self._lying}
        self._lying |= fresh
        self.named_wild = None
        if not leaving and (suit := _suit_named(view)) and wanted[-1] not in self._named:
            self.named_wild = self._named[wanted[-1]] = self._lay(game, wanted[-1])
            update(self.named_wild, data_suit=suit)
        return list(fresh.values())

    def _lay(self, game: str, discard: Discard) -> Element:
        depth, card = discard
        picture = card_art.card(game, card)
        picture.style.cssText = f"--tilt:{_TILTS[depth % len(_TILTS)]}deg;z-index:{depth}"
        self.discards.element.append(picture)
        return picture


def _suit_named(view: View) -> Suit | None:
    """The suit of the wild on top of the pile, once it has one."""
    return view.suit if view.top.suit is None and view.awaiting != "name" else None
