"""What is read aloud."""

from game import Player
from game.table.messages import Scene
from tests.positions import played
from web.play.read_aloud.sentences import to_read

PLAYERS = (Player("Ana"), Player("Ben"))


def read(match, viewer, players=PLAYERS):
    return to_read(Scene(match.view(viewer), players), [1])


def test_the_turn_and_the_top_card_are_read_only_to_the_seat_with_that_help():
    match = played("last-card", "R1 G1 G2 / B1 B2")
    assert [read(match, viewer) for viewer in (0, 1, None)] == [None] * 3
    match.push("0 play R1")
    assert read(match, 0) is None
    assert read(match, None) == "Pass to Ben"
    assert read(match, 1) == "Ben, your turn. The top card is Red 1."
    assert read(match, 1, (Player(bot="easy"), Player())).startswith("Your turn.")


def test_a_wild_is_read_with_its_colour_and_a_debt_with_its_size():
    wild = played("last-card", "W G1 G2 / B1 B2", "0 play W", "0 name G")
    assert read(wild, 1).endswith("Play Green.")
    debt = played("color-clash", "R+2 G1 G2 / B+2 B2", "0 play R+2", stacking="same")
    assert "2 cards" in read(debt, 1)


def test_a_drawn_card_is_never_read():
    match = played("last-card", "G1 G2 / B1 B2", "1 draw", draw="R4", turn=1)
    assert match.view(1).drawn == "R4"
    assert read(match, 1) is None
