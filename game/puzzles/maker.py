"""Finds the puzzle of a seed and a level. Links hold just those two, so this must not change."""

from collections.abc import Generator
from contextlib import suppress
from typing import NamedTuple

from game.cards import Card
from game.deal import Position, set_position
from game.legal import legal_moves
from game.moves import Move
from game.players import Player
from game.puzzles.candidates import Dealer, Dice, most_drawn
from game.puzzles.levels import LEVELS
from game.puzzles.lines import solved_with
from game.puzzles.solver import YOU, SearchTooLong, Solver
from game.puzzles.themes import THEMES, Theme, themes_at
from game.record import Record
from game.rules import Rules

_RIVALS = ("nana", "rocket", "sly", "chaos")
_SEARCH_LIMIT = 150
"""Moves tried for one question. A longer proof is too much for a person, too."""
_DEALS_A_PLAN = 8
_HIDDEN = (Card("R0"),) * 40
"""Stands for the face-down cards, at which the search does not look."""


class Puzzle(NamedTuple):
    """A position in which just one first move wins."""

    record: Record
    solution: Move
    level: int
    theme: str

    def to_data(self) -> dict[str, object]:
        """Return the record's JSON, with the puzzle's own keys."""
        about = {"solution": str(self.solution), "level": self.level, "theme": self.theme}
        return self.record.to_data() | about


def theme_of(seed: str, level: int) -> str:
    """Return the theme of a puzzle without finding it."""
    return Dice(f"theme {level} {_tidied(seed)}").pick(themes_at(level))


def make(seed: str, level: int) -> Generator[None, None, Puzzle]:
    """Find a puzzle, with a break after each short piece of work."""
    seed = _tidied(seed)
    dice, name = Dice(f"puzzle {level} {seed}"), theme_of(seed, level)
    theme = THEMES[name]
    rules = dice.pick(theme.rules)
    rivals = dice.shuffled(_RIVALS)[: theme.seats - 1]
    players = (Player(), *(Player(bot=bot) for bot in rivals))
    dealer = Dealer(dice, rules, theme, LEVELS[level])
    while True:
        yield
        if not (plan := dealer.plan()):
            continue
        solution = Move(YOU, "play", plan.cards[0])
        for position in filter(None, map(dealer.position, [plan] * _DEALS_A_PLAN)):
            with suppress(SearchTooLong):
                if (yield from _is_good(rules, position, solution, theme)):
                    whole = dealer.filled(position)
                    if most_drawn(rules, whole) <= len(whole.draw):
                        return Puzzle(Record(rules, players, seed, whole), solution, level, name)


def _is_good(
    rules: Rules, position: Position, solution: Move, theme: Theme
) -> Generator[None, None, bool]:
    """Tell whether the face-up cards prove that only `solution` wins, in a way worth seeing."""
    round_ = set_position(rules, position._replace(draw=position.draw + _HIDDEN), "")
    yield
    if not _solver(if_unsure=False).wins(round_, solution):
        return False
    for move in legal_moves(round_, YOU):
        yield
        if move != solution and _solver(if_unsure=True).wins(round_, move):
            return False
    events = solved_with(round_, solution, _solver(if_unsure=False))
    is_contested = any(event.kind == "played" and event.seat != YOU for event in events)
    return is_contested and theme.is_shown(round_.top, events)


def _tidied(seed: str) -> str:
    # As bytes, for the letter case of text follows each Python's version of Unicode.
    return seed.encode(errors="surrogatepass").strip().lower().decode(errors="surrogatepass")


def _solver(*, if_unsure: bool) -> Solver:
    return Solver(hidden=len(_HIDDEN), if_unsure=if_unsure, limit=_SEARCH_LIMIT)
