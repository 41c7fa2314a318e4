"""Which cards are marked as just drawn."""

from tests.positions import played
from web.play.drawn_cards import DrawnCards


def marks_after(match, seat, *turns):
    drawn, marks = DrawnCards(), []
    assert drawn.see(match.view(seat)) == []
    for moves in turns:
        for move in moves:
            match.push(move)
        assert drawn.see(match.view()) == []
        marks.append(drawn.see(match.view(seat)))
    return marks


def test_a_drawn_card_is_marked_until_its_owner_plays():
    match = played("last-card", "G1 G2 / R1 R2 R3", draw="B4")
    assert marks_after(match, 0, ["0 draw"], ["1 play R1"], ["0 play G1"]) == [["B4"], ["B4"], []]


def test_cards_drawn_while_the_phone_was_elsewhere_are_marked():
    match = played("color-clash", "G1 G2 / R+2 R2 R3", draw="B4 B5", turn=1, stacking="off")
    assert marks_after(match, 0, ["1 play R+2", "1 play R2"]) == [["B4", "B5"]]


def test_a_swapped_hand_was_not_drawn():
    match = played("last-card", "G1 G2 / R7 R2 R3 / B1 B2", turn=1, seven_zero=True)
    assert marks_after(match, 0, ["1 play R7", "1 swap 0"]) == [[]]
