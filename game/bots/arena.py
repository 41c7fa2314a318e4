"""Whole games between bots, with no clock."""

from collections.abc import Sequence
from math import inf
from random import Random

from game.bots.bot import Bot
from game.bots.reflexes import Reflexes
from game.match import Match
from game.moves import DEAL, STOP, Move
from game.view import View

DECISIONS_A_MINUTE = 30
"""What stands for the time in a timed round: two seconds a decision."""
_SEED_STEP = 6
_QUICKEST_FIRST = ("clap", "catch", "play")


class Arena:
    """Bots round a table. The same `seed` makes the same rolls."""

    def __init__(self, match: Match, bots: Sequence[Bot], seed: int) -> None:
        self.match = match
        self._bots = bots
        self._rngs = [Random(seed * max(len(bots), _SEED_STEP) + seat) for seat in range(len(bots))]
        self._reflexes = [Reflexes(bot, rng) for bot, rng in zip(bots, self._rngs, strict=True)]

    def play_round(self) -> None:
        """Play to the end of the round."""
        match = self.match
        limit = DECISIONS_A_MINUTE * match.rules.round_minutes or inf
        ends_at = match.view().decision + limit
        while (seat := match.turn) is not None:
            view = match.view(seat)
            if match.is_stalled or view.decision >= ends_at:
                match.push(STOP)
                return
            for move in self._out_of_turn(view) or self._on_turn(seat, view):
                match.push(move)

    def play_game(self) -> int:
        """Play to the end of the game, and return the winner's seat."""
        self.play_round()
        while (winner := self.match.winner) is None:
            self.match.push(DEAL)
            self.play_round()
        return winner

    def _on_turn(self, seat: int, view: View) -> tuple[Move, ...]:
        move = self._bots[seat].choose(view, self._rngs[seat]).move
        return self._reflexes[seat].with_call(view, move)

    def _out_of_turn(self, table: View) -> tuple[Move, ...]:
        """Return the first clap, catch or jump-in that a bot means to make now."""
        if not (table.open or table.catchable or table.rules.jump_in):
            return ()
        match = self.match
        taken = [
            (chance.move, view)
            for seat, reflexes in enumerate(self._reflexes)
            if table.open or table.catchable or (seat != table.turn and match.legal_moves(seat))
            for view in [match.view(seat)]
            for chance in reflexes.chances_taken(view)
        ]
        if not taken:
            return ()
        move, view = min(taken, key=lambda each: _QUICKEST_FIRST.index(each[0].verb))
        return self._reflexes[move.seat].with_call(view, move)
