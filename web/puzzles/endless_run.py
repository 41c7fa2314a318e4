"""The endless run: how far a player has climbed, and which puzzle comes next."""

import os

from game.puzzles.levels import LEVELS
from game.puzzles.maker import theme_of
from game.puzzles.themes import THEMES, themes_at
from web.puzzles.puzzle_names import seed_and_level
from web.storage.puzzle_progress import PuzzleProgress

STEPS_A_LEVEL = 3
_TOP_STEP = STEPS_A_LEVEL * len(LEVELS)


def steps(progress: PuzzleProgress) -> int:
    """A puzzle solved with no slip is a step up, and one with two or more a step down."""
    climbed = 0
    for name in _in_order(progress):
        if (result := progress.run[name]).solved:
            climbed = min(max(climbed + 1 - min(result.slips, 2), 0), _TOP_STEP)
    return climbed


def level(progress: PuzzleProgress) -> int:
    return min(1 + steps(progress) // STEPS_A_LEVEL, len(LEVELS))


def unfinished(progress: PuzzleProgress) -> str | None:
    """The latest puzzle, if it is still to be solved."""
    return next((name for name in _in_order(progress)[-1:] if not progress.run[name].solved), None)


def next_kind(progress: PuzzleProgress) -> tuple[str, int]:
    """The theme and level of the next puzzle. The theme is the one unseen for longest."""
    lately = [theme_of(*seed_and_level(name)) for name in _in_order(progress)[-2 * len(THEMES) :]]
    last_seen = {theme: place for place, theme in enumerate(lately)}
    wanted = level(progress)
    return min(themes_at(wanted), key=lambda theme: last_seen.get(theme, -1)), wanted


def new_name(theme: str, level: int) -> str:
    """A random puzzle of this kind."""
    while theme_of(seed := os.urandom(4).hex(), level) != theme:
        pass
    return f"{level}-{seed}"


def next_moment(progress: PuzzleProgress, now: float) -> int:
    """When a new puzzle begins: after all the others, even if the clock has been set back."""
    return max([int(now), *(result.begun + 1 for result in progress.run.values())])


def _in_order(progress: PuzzleProgress) -> list[str]:
    return sorted(progress.run, key=lambda name: (progress.run[name].begun, name))
