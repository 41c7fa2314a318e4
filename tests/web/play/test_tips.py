"""Each tip has its occasion."""

import pytest

from game.match import Match
from tests.positions import position
from web.play.tip_choice import to_act_on, to_follow

HANDS = "R7 R0 Rskip Rrev R+2 W W+4 B5 G5 R1 / R7 R2 G1 / B1 R3 R4"

TO_FOLLOW = {
    "skip": position("last-card", HANDS, "R5", "0 play Rskip"),
    "reverse": position("last-card", HANDS, "R5", "0 play Rrev"),
    "two": position("last-card", HANDS, "R5", "0 play R+2"),
    "wild": position("last-card", HANDS, "R5", "0 play W"),
    "four": position("last-card", HANDS, "R5", "0 play W+4"),
    "one_left": position("last-card", "B1 B2 / R1 R2", "R5", "1 play R1", turn=1),
    "no_call": position("color-clash", "R1 R2 / B1 B2", "R5", "0 play R1"),
    "reshuffle": position("last-card", HANDS, "Y1 R5", "0 draw", draw=""),
    "jump_in": position("last-card", "B1 B2 / R5 R1 R2", "R5", "1 play R5", jump_in=True),
    "swap": position("last-card", HANDS, "R5", "0 play R7", "0 swap 1", seven_zero=True),
    "rotate": position("last-card", HANDS, "R5", "0 play R0", seven_zero=True),
    "overpower": position("last-card", HANDS, "R5", "0 play B5", elements=True),
    "fizzle": position("last-card", HANDS, "R5", "0 play G5", elements=True),
    "surge": position(
        "last-card", HANDS, "R5", "0 play R1", "1 play R2", "2 play R3", elements=True
    ),
}
TO_ACT_ON = {
    "match": position("last-card", HANDS, "R5"),
    "call": position("color-clash", "R1 R2 / B1 B2", "R5"),
    "clap": position("last-card", "R1 R2 / B1 B2", "R5", "0 play R1", last_card="clap"),
    "stack": position("color-clash", "B+2 B2 B3 / R+2 R1 R2", "R5", "1 play R+2", turn=1),
    "deflect": position(
        "last-card", "Rrev B2 B3 / R+2 R1 R2", "R5", "1 play R+2", turn=1, deflect=True
    ),
    "challenge": position(
        "last-card", "B1 B2 / W+4 R1 R2", "R5", "1 play W+4", "1 name G", turn=1, challenge=True
    ),
}


@pytest.mark.parametrize("tip", TO_FOLLOW)
def test_news_has_its_tip_and_no_other(tip):
    view = Match(TO_FOLLOW[tip]).view(0)
    assert to_follow(view, view.history) == [tip]


@pytest.mark.parametrize("tip", TO_ACT_ON)
def test_a_decision_has_its_tip_first_and_only_for_its_player(tip):
    match = Match(TO_ACT_ON[tip])
    assert to_act_on(match.view(0))[0] == tip
    assert tip not in to_act_on(match.view(1))


@pytest.mark.parametrize(
    "record",
    [
        position("color-clash", "B1 B2 B3 / R+2 R1 R2", "R5", "1 play R+2", turn=1),
        position("color-clash", "B1 B2 / R+2 R1 R2", "R5", "1 play R+2", turn=1),
        position("color-clash", "B1 B2 / R1 R2", "R5"),
        position("last-card", "B1 B2 W / R1 R2", "R5"),
        position("last-card", "B1 B2 / R1 R2", "W"),
    ],
)
def test_no_tip_urges_what_the_hand_cannot_do(record):
    assert to_act_on(Match(record).view(0)) == []


def test_no_tip_tells_what_is_not_so():
    view = Match(position("last-card", "B1 B2 / R1 R2", "W")).view(0)
    assert to_follow(view, view.history) == []
    moves = ("1 play R+2", "0 play B+2")
    view = Match(position("color-clash", "B+2 B2 B3 / R+2 R1 R2", "R5", *moves, turn=1)).view(0)
    assert to_follow(view, view.history) == ["two"]
    moves = ("1 play R1", "0 clap")
    view = Match(position("clapout", "B1 B2 / R1 R2", "R5", *moves, turn=1)).view(0)
    assert to_follow(view, view.history) == []


def test_no_tip_in_the_catalogue_lacks_an_occasion(english):
    tips = {key.removeprefix("tips.") for key in english if key.startswith("tips.")}
    assert tips == TO_FOLLOW.keys() | TO_ACT_ON.keys()
