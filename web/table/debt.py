"""The cards that someone will have to draw, hanging over their seat."""

from game.view import View
from web.browser.dom import Element, el
from web.table import card_art
from web.table.animation_layer import Spot, spot
from web.table.cached_element import CachedElement

MOST_CARDS = 12
"""A greater debt looks no larger, and lands no slower."""
_TOP_OF_THE_FELT = 0.25
"""Above a seat this near the top there is no room, so the debt hangs below it."""


def lean(index: int, count: int) -> int:
    """How far one card of the fan leans to the right, in degrees."""
    return round((index - (count - 1) / 2) * min(22, 100 / count))


class Debt(CachedElement):
    """The draw pile's name tells it to a screen reader."""

    def __init__(self) -> None:
        self._number = CachedElement(el("b"))
        self._backs: list[Element] = []
        self._fan = el("span.debt-fan")
        super().__init__(el("div.debt", self._fan, self._number.element, aria_hidden=True))
        self.spot: Spot | None = None
        """Where it hangs, if there is one."""
        self.came_from: Spot | None = None
        """Where it hung in the view before."""

    def show(self, view: View, victim: Element | None, felt: Element) -> None:
        """Hang it by `victim`, the face of another player; with None, over the player's hand."""
        self.came_from, self.spot = self.spot, None
        self.set(hidden=not view.debt)
        if not view.debt:
            return
        count = min(view.debt, MOST_CARDS)
        self._number.write(f"+{view.debt}")
        while len(self._backs) > count:
            self._backs.pop().remove()
        while len(self._backs) < count:
            self._backs.append(back := card_art.card(view.rules.preset, None))
            self._fan.append(back)
        for index, back in enumerate(self._backs):
            back.style.rotate = f"{lean(index, count)}deg"
        hangs, place = "hand", ""
        if victim is not None:
            face, box = spot(victim), felt.getBoundingClientRect()
            across, down = (face.x - box.x) / box.width, (face.y - box.y) / box.height
            hangs = "below" if down < _TOP_OF_THE_FELT else "above"
            place = f"--across:{across:.1%};--down:{down:.1%}"
        self.set(data_hangs=hangs)
        self.style(f"--count:{count};{place}")
        self.spot = spot(self.element)
