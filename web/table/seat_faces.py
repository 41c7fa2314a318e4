"""Which face each seat wears, so that no two at a table are alike.

`web/setup/seat_faces.js` does the same before Python has loaded.
"""

from collections.abc import Sequence
from functools import lru_cache

from game.players import Player, with_faces

LEVELS = ("easy", "smart")
"""The bots that are called after their strength. The rest are characters, with names."""
SPARE_FACES = ("bear", "rabbit", "penguin", "frog", "owl", "octopus", "alien", "cactus", "pig")
"""For bots whose own face is taken, in the order of their seats."""
_LOOKS_LIKE: dict[str | None, str] = {"sensible": "smart"}


def faces_of(players: Sequence[Player]) -> tuple[str, ...]:
    return _faces(tuple(players))


@lru_cache(maxsize=16)
def _faces(players: tuple[Player, ...]) -> tuple[str, ...]:
    spare = iter(SPARE_FACES)
    faces: list[str] = []
    for player in with_faces(players):
        # A bot that plays for a person keeps their face.
        face = player.face or _LOOKS_LIKE.get(player.bot) or str(player.bot)
        faces.append(next(spare) if face in faces else face)
    return tuple(faces)


def goes_by_face(players: Sequence[Player], seat: int) -> bool:
    """Whether a bot takes its face's name. Once one bot does, none is called just "Easy"."""
    faces = faces_of(players)
    if faces[seat] in LEVELS:
        return any(face in SPARE_FACES for face in faces)
    return faces[seat] in SPARE_FACES
