"""A bot's calls, claps, catches and jump-ins: one roll for each chance."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.bots.bot import Bot
from game.events import Kind
from game.moves import Move
from game.view import View


class Chance(NamedTuple):
    """A move that the bot could make out of turn, and the event that made it possible."""

    move: Move
    round_number: int
    event: int


class Reflexes:
    """What one bot does beside its turns."""

    def __init__(self, bot: Bot, rng: Random) -> None:
        self._bot = bot
        self._rng = rng
        self._rolls: dict[Move, tuple[Chance, bool]] = {}

    def with_call(self, view: View, move: Move) -> tuple[Move, ...]:
        """Put a call before a play that needs one, unless the bot forgets."""
        if move.card and view.may_call and self._rng.random() >= self._bot.forgets:
            return (Move(move.seat, "call"), move)
        return (move,)

    def chances_taken(self, view: View) -> list[Chance]:
        """List what the bot means to do out of turn now. Asking again does not roll again."""
        return [chance for chance, odds in self._chances(view) if self._roll(chance, odds)]

    def _chances(self, view: View) -> Iterator[tuple[Chance, float]]:
        seat = view.seat
        if seat is None or seat in view.left:
            return
        if seat in view.at_risk:
            yield _chance(view, Move(seat, "clap"), "one_left", seat), 1 - self._bot.forgets
        for target in view.catchable:
            if target not in (seat, view.partner):
                catch = Move(seat, "catch", target=target)
                yield _chance(view, catch, "one_left", target), self._bot.catches
        if seat != view.turn:
            for jump_in in view.legal:
                yield _chance(view, jump_in, "played"), self._bot.jumps

    def _roll(self, chance: Chance, odds: float) -> bool:
        rolled, taken = self._rolls.get(chance.move, (None, False))
        if rolled != chance:
            taken = self._rng.random() < odds
            self._rolls[chance.move] = (chance, taken)
        return taken


def _chance(view: View, move: Move, kind: Kind, seat: int | None = None) -> Chance:
    for index in reversed(range(len(view.history))):
        event = view.history[index]
        if event.kind == kind and seat in (None, event.seat):
            return Chance(move, view.round_number, index)
    return Chance(move, view.round_number, 0)
