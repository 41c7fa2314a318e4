"""Cards, suit tiles and avatars as elements. They are pictures: whoever places one names it."""

from functools import cache

from game.cards import Card
from game.players import Player
from web.browser.dom import Element, el
from web.table.display_names import card_label


@cache
def _blank() -> Element:
    return el("span.card", el("i"), el("b"), el("i"), aria_hidden=True)


def card(game: str, face: Card | None) -> Element:
    """A card, or with None its back."""
    element = _blank().cloneNode(True)
    element.setAttribute("data-game", game)
    element.setAttribute("data-card", str(face or "back"))
    if face and (label := card_label(game, face)):
        element.children.item(1).textContent = label
    return element


def suit_tile(game: str, suit: str) -> Element:
    return el("span.suit", data_game=game, data_suit=suit, aria_hidden=True)


def avatar(player: Player, seat: int) -> Element:
    """A bot's own face, or the shape that goes with a person's seat."""
    return el("span.avatar", data_avatar=player.bot or f"person-{seat}", aria_hidden=True)
