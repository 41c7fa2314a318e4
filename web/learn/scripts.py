"""The deal and the script of each game's guided game."""

from game.cards import Card
from game.deal import StackedDeck
from game.moves import Move
from web.learn.lesson import YOU, LessonScript, LessonStep


def _deck(*hands: str, pile: str) -> StackedDeck:
    """The last seat deals. `pile` is the card turned up, then the draws in order."""
    dealt = [card for lap in zip(*map(str.split, hands), strict=True) for card in lap]
    return StackedDeck(len(hands) - 1, tuple(map(Card, dealt + pile.split())))


def _you(line: str, *moves: str) -> LessonStep:
    return LessonStep(line, tuple(Move.parse(f"{YOU} {move}") for move in moves))


def _bots(*moves: str) -> LessonStep:
    return LessonStep(None, tuple(map(Move.parse, moves)))


_LAST_CARD = LessonScript(
    _deck(
        "R8 B3 Bskip Brev G+2 W Y6",
        "R2 B7 R4 G1 G5 Y9 B0",
        "R3 B1 B9 B4 G7 Y2 R9",
        pile="R5 G4 Y8 B6",
    ),
    (
        LessonStep("goal"),
        LessonStep("fits", landmark="top"),
        _you("colour", "play R8"),
        _bots("1 play R2", "2 play R3"),
        _you("number", "play B3"),
        _bots("1 play B7", "2 play B1"),
        _you("skip", "play Bskip"),
        _bots("2 play B9"),
        _you("reverse", "play Brev"),
        _bots("2 play B4", "1 play R4"),
        _you("save_wild", "draw"),
        _you("drawn", "play G4"),
        _bots("2 play G7", "1 play G1"),
        _you("two", "play G+2"),
        _bots("1 play G5"),
        _you("wild", "play W", "name Y"),
        LessonStep("sign"),
        _bots("2 play Y2", "1 play Y9"),
        _you("win", "play Y6"),
    ),
)

_COLOR_CLASH = LessonScript(
    _deck(
        "G8 B3 Bskip R+2 Y1 W Y6",
        "G2 B7 R1 Y3 Y9 G0 B6",
        "G3 B1 B+2 R9 B3 Y2 G6",
        pile="G5 R6 Y7 G9 B8 R4 G7",
    ),
    (
        LessonStep("goal"),
        LessonStep("fits", landmark="top"),
        _you("colour", "play G8"),
        _bots("1 play G2", "2 play G3"),
        _you("number", "play B3"),
        _bots("1 play B7", "2 play B1"),
        _you("skip", "play Bskip"),
        _bots("2 play B+2"),
        _you("stack", "play R+2"),
        _bots("1 draw"),
        LessonStep("stacked"),
        _bots("2 play R9"),
        _you("save_wild", "draw"),
        _you("drawn", "play R4"),
        _bots("1 play R1", "2 draw"),
        _you("number", "play Y1"),
        _bots("1 play Y3", "2 play B3"),
        _you("call", "call"),
        _you("wild", "play W", "name Y"),
        _bots("1 play Y9", "2 play Y2"),
        _you("win", "play Y6"),
    ),
)

_CLAPOUT = LessonScript(
    _deck(
        "G9 Y4 W R4 B2 B8 Y+2",
        "R6 G2 Y3 R4 B6 G+2 B1",
        "R1 R8 Y7 Yskip R5 B9 B5",
        "B8 G7 R7 W Y5 R0 G1",
        pile="G4 G6 G3 B3 G8 Rskip G5 B7 R3 Y0",
    ),
    (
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
    ),
)

SCRIPTS = {"last-card": _LAST_CARD, "color-clash": _COLOR_CLASH, "clapout": _CLAPOUT}
