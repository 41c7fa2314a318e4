"""What the puzzle screen says at each moment: a heading, and a line under it."""

from collections.abc import Sequence

from game.events import Event
from game.moves import Move
from game.puzzles.attempt import PuzzleAttempt
from game.puzzles.maker import Puzzle
from game.puzzles.solver import YOU
from game.table.messages import Scene
from web.i18n.words import say
from web.setup.appearance import line_key
from web.table import prompts
from web.table.display_names import card_name, idiom, player_name, suit_name
from web.table.event_sentences import tell_from

_UNTOLD = frozenset(("one_left", "won", "debt", "reversed"))
"""The table shows these plainly enough, and the line must stay short."""
_UNUSUAL_RULES = ("deflect", "multi_play", "number_finish")


def heading(attempt: PuzzleAttempt, scene: Scene) -> str:
    view = scene.view
    match attempt.stage:
        case "choosing" if not attempt.match.record.moves:
            return say("puzzles.goal")
        case "choosing" if view.awaiting == "name":
            return say(f"table.choose.{idiom(view.rules.preset)}")
        case "choosing" if view.awaiting == "debt":
            return say("puzzles.debt", count=view.debt)
        case "choosing":
            return prompts.prompt(scene)
        case "failed" if view.winner is not None and view.winner != YOU:
            return say("puzzles.beaten", name=player_name(scene.players, view.winner))
        case stage:
            return say(f"puzzles.stage.{stage}")


def opening(puzzle: Puzzle) -> str:
    """The rule that a puzzle turns on, if a player may not know it."""
    rules = puzzle.record.rules
    if option := next((each for each in _UNUSUAL_RULES if getattr(rules, each)), None):
        return say(line_key(option, True))
    if puzzle.theme in ("stack", "stack_any"):
        return say(line_key("stacking", rules.stacking))
    return say("puzzles.elements" if rules.elements else "puzzles.one_way")


def story(scene: Scene, events: Sequence[Event]) -> str:
    """The latest `events` in words."""
    if [(event.kind, event.seat, event.cause) for event in events] == [("drew", YOU, "turn")]:
        return say("puzzles.stuck")
    history = scene.view.history
    sentences = zip(events, tell_from(len(history) - len(events), history, scene), strict=True)
    return " ".join(sentence for event, sentence in sentences if event.kind not in _UNTOLD)


def lesson(puzzle: Puzzle) -> str:
    return say(f"puzzles.themes.{puzzle.theme}")


def advice(puzzle: Puzzle, move: Move) -> str:
    game = puzzle.record.rules.preset
    if move.card:
        return say("hint.play", card=card_name(game, move.card))
    return say("hint.name", suit=suit_name(game, move.suit)) if move.suit else say("hint.decline")
