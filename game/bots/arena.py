"""Whole games between bots, with no clock."""

from collections.abc import Sequence
from random import Random

from game.bots.bot import Bot
from game.bots.reflexes import Reflexes
from game.match import Match
from game.moves import DEAL, STOP, Move
from game.rules import MAX_SEATS
from game.view import View

_QUICKEST_FIRST = ("clap", "catch", "play")


class Arena:
    """Bots round a table. The same `seed` makes the same rolls."""

    def __init__(self, match: Match, bots: Sequence[Bot], seed: int) -> None:
        self.match = match
        self._bots = bots
        self._rngs = [Random(seed * MAX_SEATS + seat) for seat in range(len(bots))]
        self._reflexes = [Reflexes(bot, rng) for bot, rng in zip(bots, self._rngs, strict=True)]

    def play_round(self) -> None:
        """Play to the end of the round."""
        match = self.match
        while (seat := match.turn) is not None:
            if match.is_stalled:
                match.push(STOP)
                return
            view = match.view(seat)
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
