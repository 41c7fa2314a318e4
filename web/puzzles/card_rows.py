"""Rows of face-up cards. When they change, each card glides from where it lay to where it lies."""

from collections.abc import Callable, Mapping, Sequence

from js import matchMedia

from game.cards import Card
from web.browser.dom import Element, plain
from web.storage.settings import paced
from web.table.animation_layer import FLIGHT, Spot, spot

_EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)"


class CardRow:
    """Keeps the elements of the cards that stay, and so the focus too."""

    def __init__(self, element: Element, draw: Callable[[Card], Element]) -> None:
        self.element, self._draw = element, draw
        self.laid: list[tuple[Card, Element]] = []

    def lay(self, cards: Sequence[Card]) -> None:
        spare, self.laid = self.laid, []
        for card in cards:
            kept = next((each for each in spare if each[0] == card), None)
            if kept:
                spare.remove(kept)
            self.laid.append(kept or (card, self._draw(card)))
        for _, element in spare:
            element.remove()
        for place, (_, element) in enumerate(self.laid):
            if (present := self.element.children.item(place)) != element:
                self.element.insertBefore(element, present)


def rearrange(wanted: Mapping[CardRow, Sequence[Card]]) -> None:
    """Lay these cards in these rows."""
    rows = [row for row in wanted if [card for card, _ in row.laid] != list(wanted[row])]
    is_still = matchMedia("(prefers-reduced-motion: reduce)").matches
    before = [] if is_still else [(*each, spot(each[1])) for row in rows for each in row.laid]
    for row in rows:
        row.lay(wanted[row])
    if not before:
        return
    gone = [(card, origin) for card, element, origin in before if not element.isConnected]
    moves: list[tuple[Element, Spot | None, Spot]] = []
    for card, element in (each for row in rows for each in row.laid):
        origin = next((at for _, old, at in before if old is element), None)
        if not origin and (twin := next((each for each in gone if each[0] == card), None)):
            gone.remove(twin)
            origin = twin[1]
        moves.append((element, origin, spot(element)))
    for move in moves:
        _glide(*move)


def _glide(element: Element, origin: Spot | None, end: Spot) -> None:
    if origin == end:
        return
    start: dict[str, object] = {"opacity": 0}
    if origin:
        way = f"translate({origin.x - end.x:.0f}px, {origin.y - end.y:.0f}px)"
        start = {"transform": f"{way} scale({origin.width / max(end.width, 1):.2f})"}
    element.animate(plain([start | {"offset": 0}]), duration=paced(FLIGHT) * 1400, easing=_EASE)
