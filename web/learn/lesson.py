"""The guided game: its deal, its script, and how far the player has come. No browser here."""

from random import Random
from typing import Literal, NamedTuple

from game.bots import BOTS
from game.bots.bot import Choice, at_once
from game.cards import Card
from game.deal import StackedDeck
from game.moves import SHOUTS, Move
from game.players import Player
from game.record import Record
from game.rules import Rules
from game.view import View
from web.i18n.words import say
from web.table.display_names import card_name

YOU, SLY = 0, 3
PLAYERS = (Player(), Player(bot="nana"), Player(bot="rocket"), Player(bot="sly"))

_HANDS = (
    "G9 Y4 W R4 B2 B8 Y+2",
    "R6 G2 Y3 R4 B6 G+2 B1",
    "R1 R8 Y7 Yskip R5 B9 B5",
    "B8 G7 R7 W Y5 R0 G1",
)
_PILE = "G4 G6 G3 B3 G8 Rskip G5 B7 R3 Y0"
"""The card turned up, then the draws in order."""

_DEALT = [card for lap in zip(*map(str.split, _HANDS), strict=True) for card in lap]
RECORD = Record(
    Rules.of("clapout", turn_seconds=0),
    PLAYERS,
    "first game",
    StackedDeck(SLY, tuple(map(Card, _DEALT + _PILE.split()))),
)


class LessonStep(NamedTuple):
    """The player's moves with the coach's line, a remark with no moves, or the bots' moves."""

    line: str | None
    moves: tuple[Move, ...] = ()
    landmark: Literal["top", "wheel"] | None = None

    @property
    def stops_bots(self) -> bool:
        """Bots wait for a remark to be read, and for the player's clap."""
        return all(move.verb in SHOUTS for move in self.moves)


def _you(line: str, *moves: str) -> LessonStep:
    return LessonStep(line, tuple(Move.parse(f"{YOU} {move}") for move in moves))


def _bots(*moves: str) -> LessonStep:
    return LessonStep(None, tuple(map(Move.parse, moves)))


SCRIPT = (
    LessonStep("goal"),
    LessonStep("match", landmark="top"),
    LessonStep("ring", landmark="wheel"),
    _you("kindle", "play R4"),
    LessonStep("kindled"),
    _bots("1 play R6", "2 play R1", "2 play R8"),
    LessonStep("surged", landmark="top"),
    _bots("3 play B8"),
    LessonStep("doused", landmark="wheel"),
    _you("safe", "play B2"),
    _bots("1 play G2", "2 draw", "3 play G7"),
    _you("surge", "play G9"),
    _you("shed", "play G3"),
    _bots("1 play Y3"),
    LessonStep("fizzled", landmark="wheel"),
    _bots("2 play Y7", "3 play R7"),
    _you("draw", "draw"),
    _you("hush", "play Rskip"),
    _bots("2 play Yskip"),
    _you("toss", "play Y+2"),
    _bots("2 draw", "3 play W", "3 name Y"),
    _you("sol", "play Y4"),
    _bots("1 play R4", "2 play R5", "3 play Y5"),
    _you("prism", "play W", "name B"),
    _you("clap", "clap"),
    _bots("1 play B6", "2 play B9", "3 draw"),
    _you("win", "play B8"),
)
_DECISIONS = [move for step in SCRIPT for move in step.moves if move.verb not in SHOUTS]


def _follow_script(view: View, _: Random) -> Choice:
    return Choice(_DECISIONS[view.decision], "script")


SCRIPTED_BOTS = {
    seat: BOTS[player.bot]._replace(think=at_once(_follow_script), catches=0)
    for seat, player in enumerate(PLAYERS)
    if player.bot
}


class Lesson:
    """The player's place in the script. Moves are read off the view; only remarks are counted."""

    def __init__(self) -> None:
        self._read = 0

    def step(self, view: View) -> LessonStep | None:
        """What happens now; None once the game is won."""
        return next(iter(SCRIPT[self._place(view) :]), None)

    def read_on(self, view: View) -> None:
        """Go past the remark that is showing."""
        self._read = self._place(view) + 1

    def objection(self, view: View, move: Move) -> str | None:
        """Why the coach would not make this legal move; None if it is the one to make."""
        if move.verb in SHOUTS:
            return say("learn.wrong.clap") if len(view.hand) > 2 else None
        wanted = next(step.moves for step in SCRIPT[self._place(view) :] if step.moves)
        if move in wanted:
            return None
        card, better = (each.card and card_name("clapout", each.card) for each in (move, wanted[0]))
        return say(f"learn.wrong.{_mistake(view, move)}", card=card, better=better)

    def _place(self, view: View) -> int:
        made = view.decision + any(event.kind == "clapped" for event in view.history)
        place = 0
        while made > 0 and made >= len(SCRIPT[place].moves):
            made -= len(SCRIPT[place].moves)
            place += 1
        return max(place, self._read)


def _mistake(view: View, move: Move) -> str:
    if move.card is None:
        return {"draw": "draw", "pass": "keep", "name": "suit"}[move.verb]
    if move.card.suit is None:
        return "wild"
    return "fizzle" if view.preview(move.card) == "fizzled" else "plain"
