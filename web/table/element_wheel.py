"""The small ring that shows which element beats which, and explains itself when tapped."""

from game.cards import Suit
from game.elements import BEATS
from game.view import View
from web.browser.dialog import Dialog
from web.browser.dom import el, fill
from web.browser.scope import Scope
from web.i18n.words import say
from web.table import card_art
from web.table.cached_element import CachedElement
from web.table.display_names import suit_name

_OMENS = ("overpowered", "fizzled", "surged")


class ElementWheel(CachedElement):
    def __init__(self, scope: Scope) -> None:
        title = say("table.wheel.title")
        super().__init__(scope.button(None, self._explain, "wheel", aria_label=title))
        self._scope = scope
        self._game = ""
        self._tiles: dict[Suit, CachedElement] = {}

    def show(self, view: View) -> None:
        self.set(hidden=not view.rules.elements)
        if self._game != view.rules.preset:
            self._game = view.rules.preset
            self._tiles = {
                suit: CachedElement(card_art.suit_tile(self._game, suit)) for suit in BEATS
            }
            fill(self.element, *(tile.element for tile in self._tiles.values()))
        for suit, tile in self._tiles.items():
            tile.set(data_active=suit == view.suit)

    def _explain(self) -> None:
        game = self._game
        pairs = (
            el(
                "li",
                card_art.suit_tile(game, suit),
                say("table.wheel.beats", suit=suit_name(game, suit), other=suit_name(game, other)),
            )
            for suit, other in BEATS.items()
        )
        omens = (
            el("li", el("span.omen", data_omen=omen), say(f"table.omen.{omen}")) for omen in _OMENS
        )
        dialog = Dialog(self._scope, say("table.wheel.title"))
        dialog.show(
            el("ul.legend", *pairs, *omens), dialog.button(say("table.close"), dialog.close)
        )
