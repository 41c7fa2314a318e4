"""Every card back and table, and the stars that earn it. `web/styles/looks/` draws them."""

from typing import Literal, NamedTuple

LookKind = Literal["card-back", "cloth"]
"""Also the key under which the choice is stored, and the page's `data-` attribute for it."""
USUAL = "usual"


class Look(NamedTuple):
    kind: LookKind
    name: str
    stars: int


LOOKS = (
    Look("card-back", USUAL, 0),
    Look("cloth", USUAL, 0),
    Look("card-back", "boat", 1),
    Look("cloth", "lawn", 4),
    Look("card-back", "flower", 8),
    Look("cloth", "wood", 13),
    Look("card-back", "fox", 18),
    Look("cloth", "picnic", 24),
    Look("card-back", "planet", 31),
    Look("cloth", "night", 39),
    Look("card-back", "crown", 48),
)


def earned_between(before: int, after: int) -> list[Look]:
    """The looks that come with a rise from one number of stars to another."""
    return [look for look in LOOKS if before < look.stars <= after]
