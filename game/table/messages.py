"""What passes between a host and a guest during a game."""

from typing import Literal, NamedTuple

from game.moves import Move
from game.players import Player
from game.view import View

Hold = Literal["clock", "play"]
"""What a host has been asked to stop: only the turn clock, or the bots too."""
Overdue = Literal["nudge", "bot"]
"""Online, what the others may do about a person who takes long with no clock."""


class Intent(NamedTuple):
    """What a person wants to do. With no moves, it only says that they are back."""

    moves: tuple[Move, ...]
    """A move, then any `name`, `swap` or `clap` that goes with it. The host sets the seat."""
    decision: int
    """The decision that it answers. For a clap or a catch, this names the windows seen."""
    reaction: float = 0
    """The time from seeing that decision to acting."""
    saves_only: bool = False
    """A clap that must not catch anyone, such as one heard by a microphone."""


class Scene(NamedTuple):
    """All that a screen shows."""

    view: View
    players: tuple[Player, ...]
    clock: float | None = None
    """The time left for the person waited for; None when no clock is set for this decision."""
    pause: Literal[Hold, "idle"] | None = None
    """Why the clocks stand still. `idle`: everyone has missed three turns; any intent ends it."""
    away: tuple[int, ...] = ()
    round_clock: float | None = None
    """The time left in a timed round. It stands still whenever there is a `pause`."""
    overdue: Overdue | None = None
    nudges: int = 0
    """How often the person waited for has been nudged."""


class Refusal(NamedTuple):
    """A move that the rules forbid, and the key in `REFUSALS` that says why."""

    move: Move
    reason: str


class Letter(NamedTuple):
    """A message from the host to a person's seat, or to the watchers (`seat` is None)."""

    seat: int | None
    message: Scene | Refusal
