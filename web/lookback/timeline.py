"""A record as one frame for each move, and the moves that the strongest bot would not have made."""

from collections.abc import Callable, Collection, Generator
from typing import NamedTuple

from game.cards import Card, Suit
from game.events import Event
from game.moves import DEAL, SHOUTS, Move
from game.record import Record
from game.replay import steps
from game.view import View

_MOVES_A_SLICE = 50


class Frame(NamedTuple):
    """The table after one move, and what that move made happen."""

    hands: tuple[tuple[Card, ...], ...]
    """Empty for every seat, if the hands are hidden."""
    sizes: tuple[int, ...]
    top: Card
    suit: Suit | None
    turn: int | None
    round_number: int
    scores: tuple[int, ...]
    events: tuple[Event, ...]
    out: tuple[int, ...]


class Timeline(NamedTuple):
    record: Record
    frames: list[Frame]
    """The start, then one after each move."""
    end: View
    """What a watcher sees last."""
    hidden: bool
    """Whether the game is unfinished and seats several people, who must not see each other."""


class Mark(NamedTuple):
    """In frame `step`, the player of `view` had a clearly better `move` than the next one made."""

    step: int
    view: View
    move: Move
    reason: str


def people(record: Record) -> list[int]:
    return [seat for seat, player in enumerate(record.players) if not player.bot]


def unfold(record: Record) -> Generator[None, None, Timeline]:
    """Play a legal record through once, a slice at a time. After that, any frame is at hand."""
    frames: list[Frame] = []
    told = 0  # Copying a long round's whole history for each frame would take quadratic time.
    for move, match in zip((DEAL, *record.moves), steps(record), strict=True):
        told = 0 if move == DEAL else told + len(frames[-1].events)
        view = match.view(since=told)
        public = (view.sizes, view.top, view.suit, view.turn, view.round_number, view.scores)
        frames.append(Frame(match.hands, *public, view.history, view.out))
        if len(frames) % _MOVES_A_SLICE == 0:
            yield
    view = match.view()
    hidden = view.awaiting != "over" and len(people(record)) > 1
    if hidden:
        frames = [frame._replace(hands=((),) * len(record.players)) for frame in frames]
    return Timeline(record, frames, view, hidden)


def find_marks(
    record: Record, seats: Collection[int], found: Callable[[Mark], None]
) -> Generator[None, None, None]:
    """Ask the strongest bot about each move of `seats`, from that seat's own view."""
    from game.bots.strongest import second_opinion  # It loads the bot's weights.

    for step, (made, match) in enumerate(zip(record.moves, steps(record), strict=False)):
        yield
        if made.seat in seats and made.verb not in SHOUTS:
            view = match.view(made.seat)
            if better := (yield from second_opinion(view, made)):
                found(Mark(step, view._replace(history=()), *better))


def outline(sizes: list[int]) -> str:
    """An SVG path of steps, with moves along x and cards up from y = 0."""
    strokes = (
        f"H{step}V{-size}" for step, size in enumerate(sizes[1:], 1) if size != sizes[step - 1]
    )
    return f"M0 {-sizes[0]}{''.join(strokes)}H{max(1, len(sizes) - 1)}"
