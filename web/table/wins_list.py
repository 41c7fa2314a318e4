"""The games that each player has won this evening, for `Results`."""

from collections.abc import Iterable

from web.browser.dom import Element, el
from web.i18n.words import say
from web.table.card_art import avatar


def wins_list(players: Iterable[tuple[str, str, int]]) -> list[Element]:
    """A heading and the winners, most wins first. Each player is a face, a name and their wins."""
    items = [
        el("li", avatar(face), el("bdi", name), " ", el("b", say("results.wins", count=wins)))
        for face, name, wins in sorted(players, key=lambda player: -player[2])
        if wins
    ]
    title = say("results.evening")
    return [el("h4", title), el("ul", *items, role="list", aria_label=title)] if items else []
