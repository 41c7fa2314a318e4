"""The formula that places the other players round the felt."""

from math import atan2

import pytest

from game.rules import MAX_SEATS, TEAM_SEATS
from web.table.seat_layout import positions


@pytest.mark.parametrize("others", range(1, MAX_SEATS))
def test_seats_go_clockwise_and_mirror_each_other(others):
    seats = positions(others)
    angles = [atan2(seat.x - 0.5, 1 - seat.y) for seat in seats]
    assert len(seats) == others
    assert angles == sorted(set(angles))
    assert all(0 <= value <= 1 for seat in seats for value in seat)
    assert [1 - seat.x for seat in reversed(seats)] == pytest.approx([seat.x for seat in seats])


@pytest.mark.parametrize("seats", TEAM_SEATS)
def test_a_partner_sits_top_centre(seats):
    assert positions(seats - 1)[seats // 2 - 1] == (0.5, 0, 0)
