"""Where the other players sit: up the left side of the felt, along the top, and down the right."""

from typing import NamedTuple

_MOST_ON_A_SIDE = 2
_SPREAD = 1.25
"""How much more than an equal share of the top edge lies between two seats, where there is room."""


class SeatPosition(NamedTuple):
    """`x` and `y` run from 0 to 1 across the felt."""

    x: float
    y: float
    bend: float = 0
    """Along the top, how far into a rounded corner the seat is, from 0 to 1."""


def positions(others: int) -> list[SeatPosition]:
    """The places of all seats but the viewer's, clockwise. A partner comes out top centre."""
    on_a_side = min(others // 3, _MOST_ON_A_SIDE)
    on_top = others - 2 * on_a_side
    depths = [row / (on_a_side + 1) for row in range(1, on_a_side + 1)]
    pitch = min(_SPREAD / on_top, 1 / max(on_top - 1, 1))
    offsets = [(index - (on_top - 1) / 2) * pitch for index in range(on_top)]
    return [
        *(SeatPosition(0, y) for y in reversed(depths)),
        *(SeatPosition(0.5 + offset, 0, (2 * offset) ** 4) for offset in offsets),
        *(SeatPosition(1, y) for y in depths),
    ]
