"""The place in `Results` where the part `lookback` says how well this device's people chose."""

from collections.abc import Sequence

from game.record import Record
from web.browser.dom import el
from web.browser.scope import Scope
from web.navigation import router

_BEGIN_AFTER = 0.8
"""Seconds, which leave the processor to the podium."""


class ReviewSlot:
    def __init__(self, results: Scope, seats: Sequence[int]) -> None:
        self.element = el("section.review")
        self._results, self._seats, self._is_begun = results, seats, False

    def offer(self, record: Record | None) -> None:
        """Begin, the first time that the game's whole record is known."""
        if record and not self._is_begun:
            self._is_begun, results = True, self._results
            route: router.Route = ("review", self.element, record, self._seats)
            results.after(_BEGIN_AFTER, lambda: router.go(results, route))
