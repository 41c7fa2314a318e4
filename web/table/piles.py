"""The middle of the table: the two piles, the debt, the direction and the suit in force."""

from game.cards import Card
from game.view import View
from web.browser.dom import Element, el, fill
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.table import card_art
from web.table.cached_element import CachedElement
from web.table.display_names import card_name, suit_name
from web.table.element_wheel import ElementWheel
from web.table.prompts import in_force

_TILTS = (-5, 7, -2, 10, -9, 3)
"""How each discard happens to land, in degrees."""
_DISCARDS_SHOWN = 3


class TableCentre(CachedElement):
    """Calls `draw` when the pile is tapped, whether or not a draw is allowed."""

    def __init__(self, scope: Scope, draw: Action) -> None:
        self.pile = CachedElement(scope.button(None, draw, "draw-pile"))
        self.discards = CachedElement(el("div.discards", role="img"))
        self.debt = CachedElement(el("span.debt", aria_hidden=True))
        self._arrows = CachedElement(el("div.arrows", role="img"))
        self._in_force = CachedElement(el("div.in-force", role="img"))
        self.wheel = ElementWheel(scope)
        self._lying: dict[tuple[int, Card], Element] = {}
        middle = (self._arrows, self.pile, self.discards, self.debt)
        piles = el("div.piles", *(part.element for part in middle))
        super().__init__(el("div.felt", piles, self._in_force.element, self.wheel.element))

    def show(self, view: View, leaving: Card | None) -> list[Element]:
        """Show the piles, with any card `leaving` the hand on top. Return the new discards."""
        way = "table.clockwise" if view.direction > 0 else "table.anticlockwise"
        self._arrows.set(data_direction=view.direction, aria_label=say(way))
        self.debt.set(hidden=not view.debt)
        self.debt.write(f"+{view.debt}")
        self._show_pile(view)
        self._show_suit(view)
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

    def _show_suit(self, view: View) -> None:
        game, suit = view.rules.preset, view.suit
        if self.changed("suit", (game, suit)):
            self.set(data_in_force=suit)
            self._in_force.set(aria_label=in_force(view), hidden=suit is None)
            if suit:
                fill(self._in_force.element, card_art.suit_tile(game, suit), suit_name(game, suit))

    def _show_discards(self, view: View, leaving: Card | None) -> list[Element]:
        game = view.rules.preset
        self.discards.set(aria_label=say("table.top_card", card=card_name(game, view.top)))
        pile = [*view.discards(), leaving] if leaving else view.discards()
        wanted = list(enumerate(pile))[-_DISCARDS_SHOWN:]
        for key in self._lying.keys() - wanted:
            self._lying.pop(key).remove()
        fresh = []
        for depth, card in wanted:
            if (depth, card) not in self._lying:
                picture = self._lying[depth, card] = card_art.card(game, card)
                picture.style.cssText = f"--tilt:{_TILTS[depth % len(_TILTS)]}deg;z-index:{depth}"
                self.discards.element.append(picture)
                fresh.append(picture)
        return fresh
