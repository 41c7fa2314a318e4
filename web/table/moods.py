"""How each face looks, from what everyone at the table has just seen."""

from collections.abc import Sequence
from typing import Literal

from game.events import Event
from game.table.messages import Scene

Mood = Literal["thinking", "hit", "smug", "caught", "winning", "asleep"]
"""Each has a drawing in `web/art/moods/`. A face with no mood is waiting."""


def moods(scene: Scene) -> dict[int, Mood]:
    """A reaction lasts for two moves, or one if that seat has to think. Later lines win."""
    view = scene.view
    found: dict[int, Mood] = {seat: "smug" for seat, size in enumerate(view.sizes) if size == 1}
    found |= _reactions(_latest(view.history, moves=2))
    if view.turn is not None:
        just_now = _reactions(_latest(view.history, moves=1))
        found[view.turn] = "hit" if view.debt else just_now.get(view.turn, "thinking")
    winners = () if view.winner is None else view.team(view.winner)
    found |= dict.fromkeys((*scene.away, *view.left), "asleep")
    return found | dict.fromkeys((*winners, *view.out), "winning")


def _latest(history: Sequence[Event], moves: int) -> Sequence[Event]:
    """The events since the last few plays, or draws of the player's own choice."""
    start = len(history)
    while start and moves:
        start -= 1
        moves -= history[start].kind == "played" or history[start].cause == "turn"
    return history[start:]


def _reactions(events: Sequence[Event]) -> dict[int, Mood]:
    found: dict[int, Mood] = {}
    for event in events:
        match event:
            case Event(kind="drew", seat=int(seat), cause="caught" | "no_call" | "bluffed"):
                found[seat] = "caught"
            case Event(kind="drew" | "skipped", seat=int(seat)) if event.cause != "turn":
                found[seat] = "hit"
            case Event(kind="honest", target=int(seat)):
                found[seat] = "smug"
            case Event(
                kind="debt" | "deflected" | "overpowered" | "surged" | "caught" | "bluffed",
                seat=int(seat),
            ):
                found[seat] = "smug"
    return found
