"""A person's try at a puzzle: it judges their moves, and makes everyone else's."""

from typing import Literal

from game.cards import Card
from game.deal import Position, set_position
from game.match import Match
from game.moves import Move
from game.puzzles.levels import LEVELS
from game.puzzles.lines import last_stand, refuting_move, winning_move
from game.puzzles.maker import Puzzle
from game.puzzles.solver import YOU, Solver, after

AttemptStage = Literal["choosing", "defending", "refuting", "failed", "solved"]
"""The person chooses. Then the others defend, or a wrong move is refuted until it has failed."""


class PuzzleAttempt:
    """After the first move there may be several ways to win, and each of them is right."""

    stage: AttemptStage

    def __init__(self, puzzle: Puzzle) -> None:
        assert isinstance(puzzle.record.start, Position)
        self.puzzle, self._position = puzzle, puzzle.record.start
        self._before_choice: tuple[Move, ...] = ()
        self.take_back()

    @property
    def next_cards(self) -> tuple[Card, ...]:
        """The cards of the draw pile that lie face up, the next one first."""
        return tuple(self._round.piles.draw[::-1][: LEVELS[self.puzzle.level].face_up])

    def play(self, move: Move) -> None:
        """Make the person's move. A wild is judged only with its suit."""
        before = self._round.copy()
        moves = self.match.record.moves
        self._push(move)
        if before.awaiting != "name":
            self._before_choice = moves
        if self.stage in ("choosing", "defending") and self._round.awaiting != "name":
            self.stage = self.stage if Solver().wins(before, move) else "refuting"

    def go_on(self) -> None:
        """Make the next move of the defence or of the refutation."""
        self._push((refuting_move if self.stage == "refuting" else last_stand)(self._round))

    def take_back(self) -> None:
        """Return to where the person last chose a card, or passed."""
        record = self.puzzle.record
        self.match = Match(record._replace(moves=self._before_choice))
        self._round = set_position(record.rules, self._position, record.seed)
        for move in self._before_choice:
            self._round.apply(move)
        self.stage = "choosing"

    def hint(self) -> Move:
        """Return a move that wins. A wild that no suit can save is taken back first."""
        solver = Solver()
        if not solver.wins(self._round, winning_move(self._round, solver)):
            self.take_back()
        return winning_move(self._round, solver)

    def _push(self, move: Move) -> None:
        self.match.push(move)
        has_failed = after(self._round, move) is None
        self._round.apply(move)
        if has_failed:
            self.stage = "failed"
        elif self.match.winner == YOU:
            self.stage = "solved"
        elif self.stage != "refuting":
            self.stage = "choosing" if self.match.turn == YOU else "defending"
