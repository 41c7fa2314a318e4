"""The suit to match: a tile that names it, the table's rim, and the flood that changes the rim."""

from game.view import View
from web.browser.dom import el, fill
from web.table import card_art
from web.table.cached_element import CachedElement
from web.table.display_names import suit_name
from web.table.prompts import in_force


class SuitInForce:
    def __init__(self) -> None:
        self.tile = CachedElement(el("div.in-force", role="img"))
        self.rim = CachedElement(el("div.rim"))
        self.flood = CachedElement(el("div.flood"))
        self.cloth = el("div.cloth", self.flood.element)
        self.is_new = False
        """Whether the latest `show` changed the suit."""

    def show(self, view: View) -> None:
        game, suit = view.rules.preset, view.suit
        self.is_new = self.tile.changed("suit", (game, suit))
        if self.is_new:
            self.rim.set(data_suit=suit)
            self.flood.set(data_suit=suit)
            self.tile.set(aria_label=in_force(view), hidden=suit is None)
            if suit:
                fill(self.tile.element, card_art.suit_tile(game, suit), suit_name(game, suit))
