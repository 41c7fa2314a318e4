"""What each game calls its suits and cards, and what the table calls its players and keys."""

from collections.abc import Sequence
from functools import lru_cache

from game.cards import Card
from game.names import clean_name, told_apart
from game.players import Player
from web.i18n.words import say
from web.table.seat_faces import LEVELS, faces_of, goes_by_face

KEYS = (
    "arrows",
    "jump",
    "space",
    "draw",
    "keep",
    "suit",
    "escape",
    "shout",
    "catch",
    "partner",
    "time",
    "list",
)
"""The rows of the list of keys, at the table and in Help."""

_FACES = {"skip": "skip", "rev": "rev", "+2": "two", "W": "wild", "W+4": "four"}


def idiom(game: str) -> str:
    """Whether a game speaks of "elements" or of "colours": the key of sentences that differ."""
    return "elements" if game == "clapout" else "colours"


def suit_name(game: str, suit: str) -> str:
    return say(f"cards.{game}.{suit}")


def card_name(game: str, card: Card) -> str:
    suit = suit_name(game, card.suit) if card.suit else ""
    return say(f"cards.{game}.{_FACES.get(card.face, 'number')}", suit=suit, number=card.face)


def card_label(game: str, card: Card) -> str:
    """The word printed under an action's symbol, where the game prints one."""
    if card.is_number or idiom(game) != "elements":
        return ""
    return say(f"cards.label.{_FACES[card.face]}")


def is_you(players: Sequence[Player], seat: int | None) -> bool:
    """Whether a seat goes by "you": the only person at the table, who gave no name."""
    people = [index for index, player in enumerate(players) if not player.bot]
    return people == [seat] and not players[people[0]].name


def you_first(players: Sequence[Player], seats: Sequence[int]) -> list[int]:
    """Seats in the order in which a sentence names them."""
    return sorted(seats, key=lambda seat: not is_you(players, seat))


def player_name(players: Sequence[Player], seat: int) -> str:
    """A seat's name. Of namesakes, whoever chose the name keeps it, and the rest are numbered."""
    order = sorted(range(len(players)), key=lambda other: not players[other].name)
    return _shown(tuple(_name(players, other) for other in order))[order.index(seat)]


def bot_level(players: Sequence[Player], seat: int) -> str:
    """How a bot plays, such as "Easy", if its name does not say so. Otherwise empty."""
    bot = players[seat].bot
    if not bot or players[seat].face or (kind := say(f"table.bots.{bot}")) == _name(players, seat):
        return ""
    return kind if bot in (*LEVELS, "sensible") else say("faces.like", name=kind)


def name_with_level(players: Sequence[Player], seat: int) -> str:
    """For a list of who played: "Ana", "Smart" or "Bruno (Easy)"."""
    name, level = player_name(players, seat), bot_level(players, seat)
    return say("faces.with_level", name=name, level=level) if level else name


_shown = lru_cache(maxsize=16)(told_apart)
_cleaned = lru_cache(maxsize=64)(clean_name)


def _name(players: Sequence[Player], seat: int) -> str:
    player = players[seat]
    if name := _cleaned(player.name):
        return name
    if goes_by_face(players, seat):
        return say(f"faces.bots.{faces_of(players)[seat]}")
    if player.bot:
        return say(f"table.bots.{player.bot}")
    return say("table.you") if is_you(players, seat) else say("table.player", number=seat + 1)
