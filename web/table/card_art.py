"""Cards, suit tiles, avatars and team marks as elements. Whoever places a picture names it."""

from collections.abc import Sequence
from functools import cache

from game.cards import Card
from game.players import Player
from game.rules import Rules
from game.seating import team_of
from web.browser.dom import Element, el, update
from web.i18n.words import say
from web.table.display_names import card_label

_SAME_FACE: dict[str | None, str] = {"sensible": "smart"}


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


def seat_avatar(players: Sequence[Player], seat: int) -> Element:
    """An avatar like no other at the table: a bot whose face is taken gets its seat's outline."""
    element = avatar(players[seat], seat)
    *earlier, face = (_SAME_FACE.get(player.bot, player.bot) for player in players[: seat + 1])
    update(element, data_outline=seat if face and face in earlier else None)
    return element


def team_number(rules: Rules, seat: int, seats: int) -> int | None:
    return team_of(rules, seat, seats)[0] if rules.teams else None


def team_mark(rules: Rules, seat: int, seats: int) -> Element | None:
    """The badge of a seat's team, which names itself; None without teams."""
    if (team := team_number(rules, seat, seats)) is None:
        return None
    return el("span.team-mark", data_team=team, role="img", aria_label=say(f"table.teams.{team}"))
