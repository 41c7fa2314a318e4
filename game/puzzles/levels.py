"""What each level asks of a puzzle."""

from typing import NamedTuple


class Level(NamedTuple):
    """How deep a puzzle is, and how tempting its wrong moves are."""

    cards: int
    """In seat 0's hand."""
    choices: int
    """So many of them fit at the start, or more."""
    face_up: int
    """Cards of the draw pile."""
    has_trap: bool
    """The sensible card loses, and some wrong card would win if the others did nothing."""


LEVELS = {
    1: Level(cards=3, choices=2, face_up=4, has_trap=False),
    2: Level(cards=4, choices=2, face_up=6, has_trap=True),
    3: Level(cards=5, choices=3, face_up=6, has_trap=True),
}
