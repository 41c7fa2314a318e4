"""A guided game's script, and how far the player has come in it. No browser here."""

from random import Random
from typing import Literal, NamedTuple

from game.bots import BOTS, Bot
from game.bots.bot import Choice, at_once
from game.deal import StackedDeck
from game.moves import SHOUTS, Move
from game.record import Record
from game.view import View
from web.i18n.words import say
from web.table.display_names import card_name, suit_name

YOU = 0


class LessonStep(NamedTuple):
    """The player's moves with the coach's line, a remark with no moves, or the bots' moves."""

    line: str | None
    moves: tuple[Move, ...] = ()
    landmark: Literal["top", "wheel"] | None = None

    @property
    def stops_bots(self) -> bool:
        """Bots wait for a remark to be read, and for the player's call or clap."""
        return all(move.verb in SHOUTS for move in self.moves)

    def sentence(self, game: str) -> str:
        card = self.moves[0].card if self.moves else None
        return say(f"learn.coach.{self.line}", card=card and card_name(game, card))


class LessonScript(NamedTuple):
    deck: StackedDeck
    steps: tuple[LessonStep, ...]

    @property
    def decisions(self) -> list[Move]:
        return [move for step in self.steps for move in step.moves if move.verb not in SHOUTS]

    def is_followed_by(self, record: Record) -> bool:
        """Whether the coach can go on from a saved game, which another release may have begun."""
        made = [move for move in record.moves if move.verb not in SHOUTS]
        return record.start == self.deck and made == self.decisions[: len(made)]

    def bots(self, record: Record) -> dict[int, Bot]:
        """The record's bots, made to play the script and to catch nobody."""
        decisions = self.decisions

        def follow(view: View, _: Random) -> Choice:
            return Choice(decisions[view.decision], "script")

        return {
            seat: BOTS[player.bot]._replace(think=at_once(follow), catches=0)
            for seat, player in enumerate(record.players)
            if player.bot
        }


class Lesson:
    """The player's place in a script. Moves are read off the view; only remarks are counted."""

    def __init__(self, script: LessonScript) -> None:
        self._steps = script.steps
        self._read = 0

    def step(self, view: View) -> LessonStep | None:
        """What happens now; None once the game is won."""
        return next(iter(self._steps[self._place(view) :]), None)

    def read_on(self, view: View) -> None:
        """Go past the remark that is showing."""
        self._read = self._place(view) + 1

    def objection(self, view: View, move: Move) -> str | None:
        """Why the coach would not make this legal move; None if it is the one to make."""
        if move.verb in SHOUTS:
            return say("learn.wrong.clap") if len(view.hand) > 2 else None
        wanted = next(step.moves for step in self._steps[self._place(view) :] if step.moves)
        if move in wanted:
            return None
        game = view.rules.preset
        if wanted[0].verb == "call":
            return say("learn.wrong.call")
        if move.suit:
            last = next(card for card in view.hand if card.suit)
            suit = suit_name(game, str(last.suit))
            return say("learn.wrong.suit", card=card_name(game, last), suit=suit)
        card, better = (each.card and card_name(game, each.card) for each in (move, wanted[0]))
        return say(f"learn.wrong.{_mistake(view, move)}", card=card, better=better)

    def _place(self, view: View) -> int:
        # A call may come some steps early, and so is not counted among the decisions.
        shouts = (event for event in view.history if event.kind in ("called", "clapped"))
        shouted, made = any(event.seat == YOU for event in shouts), view.decision
        for place, step in enumerate(self._steps):
            if step.moves and step.stops_bots:
                is_done = shouted
            else:
                is_done = made >= max(len(step.moves), 1)
                made -= len(step.moves)
            if not is_done:
                return max(place, self._read)
        return len(self._steps)


def _mistake(view: View, move: Move) -> str:
    if move.card is None:
        return "draw" if move.verb == "draw" else "keep"
    if move.card.suit is None:
        return "wild"
    return "fizzle" if view.preview(move.card) == "fizzled" else "plain"
