"""What everyone at the table sees happen. No event names a hidden card."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.cards import Card, Suit

Kind = Literal[
    "dealt",
    "head_start",
    "turned",
    "played",
    "drew",
    "kept",
    "named",
    "reversed",
    "skipped",
    "debt",
    "deflected",
    "overpowered",
    "fizzled",
    "surged",
    "declined",
    "swapped",
    "rotated",
    "bluffed",
    "honest",
    "one_left",
    "called",
    "clapped",
    "caught",
    "reshuffled",
    "timed_out",
    "left",
    "removed",
    "went_out",
    "stopped",
    "won",
]

Cause = Literal[
    "turn",
    "drawn",
    "jump_in",
    "surge",
    "more",
    "deflect",
    "debt",
    "overpowered",
    "fizzled",
    "no_call",
    "caught",
    "bluffed",
    "honest",
    "stalled",
    "time",
]
"""Why a card was played or drawn, or a round stopped."""


class Event(NamedTuple):
    """One thing that happened; docs/api.md says which fields each kind uses."""

    kind: Kind
    seat: int | None = None
    card: Card | None = None
    suit: Suit | None = None
    target: int | None = None
    amount: int = 0
    cause: Cause | None = None


event = lru_cache(maxsize=8192)(Event)
"""Makes an `Event`, or finds the same one made before, which is several times as fast."""
