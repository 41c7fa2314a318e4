"""Every forced draw gives its cause in its own sentence."""

import pytest

from emptyhand import catalogue
from game.table.messages import Scene
from tests.paths import ROOT
from tests.positions import played
from web.i18n import words
from web.table.event_sentences import tell_from

HANDS = "B8 G8 R+2 W+4 R1 / B+2 B1 B2"
STORM = ("0 play W+4", "0 name G")


@pytest.mark.parametrize(
    ("match", "sentence"),
    [
        (played("clapout", HANDS, "0 play B8"), "Overpowered: Nana draws 1 card."),
        (played("clapout", HANDS, "0 play G8"), "Fizzled: You draw 1 card."),
        (played("clapout", HANDS, "0 play R+2"), "Ember Toss: Nana draws 2 cards."),
        (played("clapout", HANDS, *STORM), "Storm: Nana draws 4 cards."),
        (played("clapout", HANDS, "0 timeout"), "Out of time: You draw 1 card."),
        (
            played("clapout", HANDS, "0 timeout", pile="Y1 R8", draw=""),
            "Out of time: You draw 1 card.",
        ),
        (played("clapout", HANDS, "0 draw"), "You draw 1 card."),
        (played("clapout", "R1 R2 / B1", "0 play R1", "1 clap"), "Caught: You draw 2 cards."),
        (
            played("clapout", HANDS, *STORM, "1 challenge", challenge=True),
            "Caught bluffing: You draw 4 cards.",
        ),
        (
            played("clapout", "W+4 G1 G2 / B1", *STORM, "1 challenge", challenge=True),
            "Wrong challenge: Nana draws 6 cards.",
        ),
        (
            played("color-clash", HANDS, "0 play R+2", "1 play B+2", "0 draw"),
            "Blue +2: You draw 4 cards.",
        ),
        (
            played("color-clash", "R1 R2 / B1", "0 play R1"),
            "You did not call LAST CARD! and draw 2 cards.",
        ),
    ],
)
def test_a_draw_says_why(match, sentence):
    words.use(words.LoadedLanguage("en", catalogue.english(ROOT)))
    view = match.view(0)
    draw = [event.kind for event in view.history].index("drew")
    assert tell_from(draw, view.history, Scene(view, match.record.players))[0] == sentence
