"""Puts a small picture beside each of ClapOut's own words in a sentence."""

from collections.abc import Collection

from game.cards import SUITS
from web.browser.dom import Child, Element, el
from web.table import card_art
from web.table.terms import SYMBOLS, find_terms


def with_pictures(sentence: str, names: Collection[str] = ()) -> list[Child]:
    """The same text, with pictures that screen readers skip. Players' `names` get none."""
    children: list[Child] = []
    written = 0
    for start, end, picture in find_terms(sentence, names):
        term = el("span.term", _draw(picture), sentence[start:end])
        children += [sentence[written:start], term]
        written = end
    return [*children, sentence[written:]]


def _draw(picture: str) -> Element:
    if picture in SUITS:
        return card_art.suit_tile("clapout", picture)
    if picture in SYMBOLS:
        return el("span.term-symbol", data_symbol=picture, aria_hidden=True)
    return el("span.omen", data_omen=picture, aria_hidden=True)
