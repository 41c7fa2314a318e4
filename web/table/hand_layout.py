"""Where each card of a hand lies, in pixels: one fan while it fits, then rows."""

from math import ceil
from typing import NamedTuple

ASPECT = 1.45
MIN_STRIP = 24
"""The least of a card that may show: enough for its corner, and for a finger."""

_WIDEST = 280
_ROOMY = 68
"""Cards this wide stay in one fan, unless rows would make them much larger."""
_MUCH_LARGER = 1.5
_CORNER_WIDTH = 0.36
_FAN_STRIP = 0.44
_CORNER_HEIGHT = 0.52
_LIFT = 0.14
_LOOSEST = 0.86
_USUAL_HAND = 7
_MARGIN = 10
_MAX_ROWS = 6
_MORE_ROOM_FROM = (11, 21)
"""The sizes of hand at which it asks the table for more room."""
_ROOM_KEPT_FOR = 4
"""It gives that back only when it is this many cards smaller, so that the table rarely shifts."""


class CardPosition(NamedTuple):
    """The strip of a card that no other covers, and the card's tilt in degrees."""

    x: float
    y: float
    width: float
    height: float
    tilt: float


class Fan(NamedTuple):
    card_width: float
    lift: float
    rows: int
    positions: tuple[CardPosition, ...]

    def nearest(self, x: float, y: float) -> int:
        """The index of the card that shows at a point, or else of the closest one."""
        for index, position in reversed(list(enumerate(self.positions))):
            across, down = x - position.x, y - position.y
            if 0 <= across < self.card_width and 0 <= down < self.card_width * ASPECT:
                return index

        def distance(index: int) -> float:
            position = self.positions[index]
            across = max(position.x - x, 0, x - position.x - position.width)
            down = max(position.y - y, 0, y - position.y - position.height)
            return across**2 + down**2

        return min(range(len(self.positions)), key=distance)


def room_wanted(count: int, room: int) -> int:
    """How much more room a hand asks for, from 0 to 2, if it has `room` now."""
    return sum(
        count >= least or (room > step and count > least - _ROOM_KEPT_FOR)
        for step, least in enumerate(_MORE_ROOM_FROM)
    )


def spread(count: int, width: float, height: float, *, large: bool = False) -> Fan:
    """Lay out `count` cards in a box, with every corner showing. `large` puts size above all."""
    # Cards keep one size for as long as they can: a new size means drawing them all again.
    room_for = max(count, _USUAL_HAND)
    sizes = {rows: _card_width(room_for, rows, width, height) for rows in range(1, _MAX_ROWS + 1)}
    rows = max(sizes, key=sizes.__getitem__)
    if not large:
        roomy = sizes[1] >= max(_ROOMY, sizes[rows] / _MUCH_LARGER)
        # Spare height goes to showing more of each card, not to cards larger than a dealt hand's.
        usual = _card_width(_USUAL_HAND, 1, width, height)
        sizes = {rows: min(size, usual) for rows, size in sizes.items()}
        rows = 1 if roomy or count <= _USUAL_HAND else max(sizes, key=sizes.__getitem__)
    # A hand of most of the deck has no good layout; small cards at least stay on the screen.
    size = max(int(sizes[rows]), MIN_STRIP)
    fits_one_fan = large and size * (1.2 + (count - 1) * _FAN_STRIP) <= width
    if rows == 1 or count == 1 or fits_one_fan:
        top = (height - size * ASPECT) / 2
        return Fan(size, min(size * _LIFT, top), 1, _arc(count, size, width, height))
    positions = _rows(count, min(rows, count), size, width, height)
    # A lifted card must leave enough of the one behind it.
    lift = min(size * _LIFT * 0.7, positions[0].y, positions[0].height - MIN_STRIP)
    return Fan(size, max(lift, 0), rows, positions)


def _card_width(count: int, rows: int, width: float, height: float) -> float:
    covered = max(ceil(count / rows) - 1, 0)
    if rows == 1:
        # A fan needs room to lift, to curve, and to lean out at both ends.
        across = (width - covered * MIN_STRIP) / 1.2, width / (1.2 + covered * _FAN_STRIP)
        return min(_WIDEST, height / (ASPECT + 2.4 * _LIFT), *across)
    return min(
        _WIDEST,
        width - covered * MIN_STRIP,
        width / (1 + covered * _CORNER_WIDTH),
        (height - (rows - 1) * MIN_STRIP) / ASPECT,
        (height - _MARGIN) / (ASPECT + (rows - 1) * _CORNER_HEIGHT),
    )


def _arc(count: int, size: float, width: float, height: float) -> tuple[CardPosition, ...]:
    step = min(size * _LOOSEST, (width - size * 1.2) / max(count - 1, 1))
    middle = (count - 1) / 2
    left = (width - size) / 2 - middle * step
    top = (height - size * ASPECT) / 2
    curve = min(middle / 3, 1)
    positions = []
    for index in range(count):
        side = (index - middle) / max(middle, 1)
        strip = size if index == count - 1 else step
        drop = side**2 * curve * size * 0.1
        positions.append(
            CardPosition(left + index * step, top + drop, strip, size * ASPECT, side * curve * 6)
        )
    return tuple(positions)


def _rows(
    count: int, rows: int, size: float, width: float, height: float
) -> tuple[CardPosition, ...]:
    across = ceil(count / rows)
    step = min(size * _LOOSEST, (width - size) / max(across - 1, 1))
    room = (height - size * ASPECT) / (rows - 1)
    drop = min(room, max(MIN_STRIP, min(size * 0.8, room - _MARGIN / (rows - 1))))
    top = (height - size * ASPECT - (rows - 1) * drop) / 2
    positions = []
    for index in range(count):
        row, column = divmod(index, across)
        last = min(across, count - row * across) - 1
        left = (width - size - last * step) / 2
        strip = size if column == last else step
        depth = size * ASPECT if row == rows - 1 else drop
        positions.append(CardPosition(left + column * step, top + row * drop, strip, depth, 0))
    return tuple(positions)
