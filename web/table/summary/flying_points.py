"""Sends each loser's points flying to the winner."""

from js import window

from web.browser.dom import Element, find, find_all, optional, plain
from web.browser.scope import Scope
from web.table.animation_layer import spot

_FLIGHT_MS = 650
_ALL_SET_OFF_MS = 900


def fly(scope: Scope, standings: Element) -> None:
    """A copy of each coin flies, so the list reads the same before and after."""
    total = optional(find(".taken", standings))
    coins = find_all(".coin", standings)
    if not (total and coins) or window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        return
    end, gap = spot(total), min(300, _ALL_SET_OFF_MS / len(coins))
    for index, (coin, start) in enumerate([(coin, spot(coin)) for coin in coins]):
        copy = coin.cloneNode(True)
        copy.classList.add("flying")
        coin.after(copy)
        scope.defer(copy.remove)
        there = f"{end.x - start.x:.0f}px {end.y - start.y:.0f}px"
        frames = {"translate": ["0 0", there], "scale": [1, 1.7, 1], "opacity": [1, 1, 1, 1, 0]}
        copy.animate(plain(frames), duration=_FLIGHT_MS, delay=index * gap, easing="ease-in-out")
        arrival = index * gap + _FLIGHT_MS * 0.85
        total.animate(plain({"scale": [1, 1.25, 1]}), duration=gap, delay=arrival)
