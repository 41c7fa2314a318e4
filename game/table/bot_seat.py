"""A bot in a seat: it sees its view, takes a human-looking moment, and answers as a guest would."""

from random import Random

from game.bots.bot import Bot, Thought
from game.bots.reflexes import Chance, Reflexes
from game.events import Kind
from game.moves import Move, Verb
from game.round import MID_TURN
from game.table.messages import Intent
from game.view import View

_TURN = (850, 1350)
_MID_TURN = (500, 750)
_REFLEXES: dict[Verb, tuple[int, int]] = {
    "clap": (450, 750),
    "catch": (800, 1100),
    "play": (800, 1400),
}
_TO_TAKE_IN: dict[Kind, int] = {
    "dealt": 1100,
    **dict.fromkeys(("swapped", "rotated", "bluffed", "honest", "deflected", "went_out"), 700),
    **dict.fromkeys(("overpowered", "fizzled", "surged", "skipped", "debt", "reversed"), 350),
}
"""Extra time for people to follow what has just happened."""


class BotSeat:
    """One bot's plans: the decision that it is thinking about, and its reflexes."""

    def __init__(self, bot: Bot, rng: Random, view: View) -> None:
        self._bot = bot
        self._rng = rng
        self._reflexes = Reflexes(bot, rng)
        self._view = view._replace(decision=-1, round_number=0)
        self._reflexes_due: dict[Chance, float] = {}
        self._thought: Thought | None = None
        self._choice: Move | None = None
        self._thinks_at = self._moves_at = 0.0

    def see(self, view: View, now: float, pace: float) -> None:
        """Take in the table as it now stands."""
        before, self._view = self._view, view
        self._reflexes_due = {
            chance: self._reflexes_due.get(chance)
            or now + self._rng.uniform(*_REFLEXES[chance.move.verb])
            for chance in self._reflexes.chances_taken(view)
        }
        if view.turn != view.seat:
            self._thought = self._choice = None
        elif view.decision != before.decision or view.legal != before.legal:
            self._thought, self._choice = self._bot.think(view, self._rng), None
            self._thinks_at, self._moves_at = now, now + pace * self._pause(before)

    def delay(self, time: float) -> None:
        """Put every plan off, after a pause."""
        self._moves_at += time
        self._reflexes_due = {chance: due + time for chance, due in self._reflexes_due.items()}

    @property
    def shouts_at(self) -> float | None:
        """When it will have made every clap and catch that it means to."""
        shouts = (due for chance, due in self._reflexes_due.items() if not chance.move.card)
        return max(shouts, default=None)

    def deadline(self, plays_from: float) -> float | None:
        """Return when it next needs a tick, if it may not play a card before `plays_from`."""
        times = [due for due, _ in self._plans(plays_from)]
        return self._thinks_at if self._thought else min(times, default=None)

    def tick(self, now: float, plays_from: float) -> Intent | None:
        """Think for one slice, and return what it wants to do now, if anything."""
        self._think(now)
        for due, move in self._plans(plays_from):
            if due <= now:
                self._forget(move)
                moves = self._reflexes.with_call(self._view, move)
                # A bot has no lag, so the race counts its move as made on arrival.
                return Intent(moves, self._view.decision, saves_only=True)
        return None

    def _plans(self, plays_from: float) -> list[tuple[float, Move]]:
        plans = [
            (max(due, plays_from) if chance.move.card else due, chance.move)
            for chance, due in self._reflexes_due.items()
        ]
        if self._choice:
            begins_turn = self._view.awaiting not in MID_TURN
            plans.append((max(self._moves_at, plays_from if begins_turn else 0), self._choice))
        return plans

    def _think(self, now: float) -> None:
        if self._thought:
            self._thinks_at = now
            try:
                next(self._thought)
            except StopIteration as end:
                self._thought, self._choice = None, end.value.move

    def _forget(self, move: Move) -> None:
        if move == self._choice:
            self._choice = None
        self._reflexes_due = {
            chance: due for chance, due in self._reflexes_due.items() if chance.move != move
        }

    def _pause(self, before: View) -> float:
        usual = self._rng.uniform(*(_MID_TURN if self._view.awaiting in MID_TURN else _TURN))
        news = sum(_TO_TAKE_IN.get(event.kind, 0) for event in self._view.news_since(before))
        return usual * self._bot.pace + min(news, _TO_TAKE_IN["dealt"])
