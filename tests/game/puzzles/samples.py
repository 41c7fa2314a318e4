"""A puzzle of every theme at each of its levels."""

import json
from functools import cache
from itertools import count

from game.bots.bot import finish
from game.puzzles.levels import LEVELS
from game.puzzles.maker import make, theme_of
from game.puzzles.themes import themes_at
from tests.paths import ROOT

GOLDEN = json.loads((ROOT / "tests/game/puzzles/puzzles-1.json").read_text("utf-8"))
"""The same puzzles, as they were first released."""
KINDS = [(theme, level) for level in LEVELS for theme in themes_at(level)]


@cache
def sample(theme, level):
    seed = next(seed for seed in map("{:08}".format, count()) if theme_of(seed, level) == theme)
    return finish(make(seed, level))
