"""The backs of a seat's cards, with their number."""

from web.browser.dom import el, fill
from web.table import card_art
from web.table.cached_element import CachedElement

_MOST_DRAWN = 10


class CardFan(CachedElement):
    """Only the front one is a whole card. Those behind show an edge, which is cheaper to paint."""

    def __init__(self, game: str) -> None:
        super().__init__(el("span.held", aria_hidden=True))
        self._edges = [el("span.edge") for _ in range(_MOST_DRAWN - 1)]
        for index, edge in enumerate(self._edges):
            edge.style.cssText = f"--index:{index}"
        self._front = card_art.card(game, None)

    def show(self, count: int) -> None:
        self.set(data_count=count)
        behind = max(min(count, _MOST_DRAWN) - 1, 0)
        if self.changed("behind", behind):
            self.style(f"--behind:{behind}")
            fill(self.element, *self._edges[:behind], self._front)
