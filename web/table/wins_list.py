"""The games that each player has won this evening, for `Results`."""

from collections.abc import Sequence

from game.players import Player
from web.browser.dom import Element, el
from web.i18n.words import say
from web.table import card_art
from web.table.display_names import player_name


def wins_list(players: Sequence[Player], wins: Sequence[int]) -> list[Element]:
    """A heading, and everyone who has won a game, most wins first."""

    def item(seat: int) -> Element:
        face, name = card_art.seat_avatar(players, seat), el("bdi", player_name(players, seat))
        return el("li", face, name, " ", el("b", say("results.wins", count=wins[seat])))

    winners = sorted((seat for seat, won in enumerate(wins) if won), key=lambda seat: -wins[seat])
    title = say("results.evening")
    items = el("ul", *map(item, winners), role="list", aria_label=title)
    return [el("h4", title), items] if winners else []
