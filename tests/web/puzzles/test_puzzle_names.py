"""A link leads to its puzzle however it was pasted, and never to another one."""

import pytest

from web.navigation.link_target import destination
from web.puzzles import puzzle_names

WHOLE = "puzzle=2-9f2c41d0"


@pytest.mark.parametrize(
    "fragment",
    [WHOLE, WHOLE.upper(), f"{WHOLE}).", "puzzle%3D2-9f2c41d0", "puzzle=2-9f2c\n 41d0&utm=chat"],
)
def test_a_link_survives_a_chat_app(fragment):
    assert destination(fragment) == "puzzle"
    assert puzzle_names.in_link(fragment) == "2-9f2c41d0"


@pytest.mark.parametrize("length", range(1, len(WHOLE)))
def test_a_link_that_was_cut_off_is_known_as_such(length):
    assert destination(WHOLE[:length]) == "puzzle"
    assert puzzle_names.in_link(WHOLE[:length]) is None


def test_the_puzzle_of_the_day_has_a_link_like_any_other():
    name = puzzle_names.of_day("2026-12-25")
    assert puzzle_names.seed_and_level(name) == ("20261225", 2)
    assert puzzle_names.in_link(puzzle_names.fragment_of(name)) == name
