"""Finds ClapOut's own words in a sentence, in the language being spoken."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from game.cards import SUITS
from web.i18n.words import language, say

SYMBOLS = ("skip", "rev", "two", "wild", "four")
_OMENS = {
    "surged": "surged",
    "fizzled": "fizzled",
    "overpowered": "overpowered",
    "B": "overpowered",
    "R": "overpowered",
}
"""For each banner, such as "Douse!", the sign on a card that would bring it about."""


class Term(NamedTuple):
    """Where a word stands, and its `picture`: a suit, one of `SYMBOLS`, or a sign."""

    start: int
    end: int
    picture: str


def find_terms(sentence: str, names: Collection[str] = ()) -> list[Term]:
    """A word that is part of one of the players' `names` is left out."""
    pattern, pictures = _vocabulary(language())
    return [
        Term(*found.span(), pictures[found[1]])
        for found in pattern.finditer(sentence)
        if not any(found[1] in name for name in names)
    ]


@cache
def _vocabulary(_language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    pictures: dict[str, str] = {say(f"cards.clapout.{suit}"): suit for suit in SUITS}
    pictures |= {say(f"cards.label.{symbol}"): symbol for symbol in SYMBOLS}
    for banner, omen in _OMENS.items():
        word = say(f"table.moment.{banner}").strip("¡!… \u00a0\u202f")
        pictures |= {word: omen, word.lower(): omen}
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, pictures))})s?(?!\w)"), pictures
