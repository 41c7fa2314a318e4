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
from web.table.moods import Mood
from web.table.seat_faces import faces_of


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


def avatar(face: str, mood: Mood | None = None) -> Element:
    """One of the drawings in `web/art/avatars/`. With no mood, it is waiting."""
    return el("span.avatar", data_avatar=face, data_mood=mood, aria_hidden=True)


def seat_avatar(players: Sequence[Player], seat: int, mood: Mood | None = None) -> Element:
    """The face of a seat, like no other at the table."""
    element = avatar(faces_of(players)[seat], mood)
    update(element, data_seat=seat)
    return element


def team_number(rules: Rules, seat: int, seats: int) -> int | None:
    return team_of(rules, seat, seats)[0] if rules.teams else None


def team_mark(rules: Rules, seat: int, seats: int) -> Element | None:
    """The badge of a seat's team, which names itself; None without teams."""
    if (team := team_number(rules, seat, seats)) is None:
        return None
    return el("span.team-mark", data_team=team, role="img", aria_label=say(f"table.teams.{team}"))
