"""What lies in place of the hand of someone who has gone out while the others play on."""

from game.view import View
from web.browser.dom import el, fill
from web.i18n.words import say
from web.table import prompts
from web.table.cached_element import CachedElement


class FinishNotice(CachedElement):
    def __init__(self) -> None:
        super().__init__(el("div.finish-notice"))

    def show(self, view: View) -> None:
        place = None if view.turn is None else prompts.place_of(view, view.seat)
        if self.changed("place", place):
            self.set(hidden=place is None)
            if place:
                medal = el("span.medal", data_place=place, aria_hidden=True)
                words = el("p", el("strong", prompts.finished(place)), " ", say("table.out.watch"))
                fill(self.element, medal, words)
