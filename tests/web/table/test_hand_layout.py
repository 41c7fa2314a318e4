"""The geometry of a hand."""

from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from web.table.hand_layout import ASPECT, MIN_STRIP, room_wanted, spread

widths, heights = st.integers(304, 1100), st.integers(138, 250)
SLIVER = 1e-6


@given(st.integers(1, 108), widths, heights)
def test_every_card_lies_in_the_box_and_is_found_where_it_lies(count, width, height):
    fan = spread(count, width, height)
    assert len(fan.positions) == count
    for index, place in enumerate(fan.positions):
        assert -SLIVER <= place.x <= width - fan.card_width + SLIVER
        assert -SLIVER <= place.y <= height - fan.card_width * ASPECT + SLIVER
        assert fan.nearest(place.x + place.width / 2, place.y + place.height / 2) == index


@given(st.integers(1, 40), widths, heights)
def test_up_to_forty_cards_each_show_enough_for_a_finger(count, width, height):
    for place in spread(count, width, height).positions:
        assert min(place.width, place.height) >= MIN_STRIP - SLIVER


@given(widths, heights)
def test_a_dealt_hand_is_one_fan(width, height):
    assert spread(7, width, height).rows == 1


@given(st.integers(1, 108), widths, heights, st.booleans())
def test_a_lifted_card_stays_in_the_box(count, width, height, large):
    fan = spread(count, width, height, large=large)
    assert min(place.y for place in fan.positions) >= fan.lift - SLIVER


def test_large_cards_take_two_rows_even_when_dealt():
    usual, large = (spread(7, 374, 300, large=large) for large in (False, True))
    assert (usual.rows, large.rows) == (1, 2)
    assert large.card_width > 1.4 * usual.card_width


def test_a_hand_takes_room_as_it_grows_and_is_slow_to_give_it_back():
    counts = (7, 10, 11, 8, 7, 21, 18, 17, 3)
    rooms = accumulate(counts, lambda room, count: room_wanted(count, room), initial=0)
    assert list(rooms)[1:] == [0, 0, 1, 1, 0, 2, 2, 1, 0]


def test_the_last_large_cards_lie_side_by_side_and_keep_their_size():
    dealt, last = (spread(count, 304, 300, large=True) for count in (7, 2))
    assert (dealt.rows, last.rows) == (2, 1)
    assert last.card_width == dealt.card_width


def test_a_short_last_row_lies_in_the_middle():
    fan = spread(7, 374, 300, large=True)
    first, *_, last = (place for place in fan.positions if place.y == fan.positions[-1].y)
    assert first.x == pytest.approx(374 - last.x - fan.card_width)


def test_a_card_that_shows_beside_a_short_row_is_the_one_that_is_tapped():
    fan = spread(7, 374, 300, large=True)
    low = fan.positions[0].y + fan.card_width * ASPECT - 5
    assert (fan.nearest(15, low), fan.nearest(374 - 15, low)) == (0, 3)
