"""The geometry of a hand."""

from hypothesis import given
from hypothesis import strategies as st

from web.table.hand_layout import ASPECT, MIN_STRIP, spread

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
