"""A turn between the finger and the host."""

from game import Match, Move
from tests.positions import position
from web.table.pending_move import PendingMove


def begin(*record, **options):
    match = Match(position(*record, **options))
    return match, PendingMove(match.view(0))


def make(turn, notation):
    move = Move.parse(notation)
    return [str(each) for each in (turn.shout if move.verb == "clap" else turn.decide)(move)]


def test_a_card_leaves_at_once_and_comes_back_if_refused():
    _, turn = begin("last-card", "R1 R1 G2 / B1", "R5")
    assert make(turn, "0 play R1") == ["0 play R1"]
    assert (turn.leaving, turn.hand) == ("R1", ["R1", "G2"])
    assert turn.is_repeat(Move.parse("0 play R1"))
    turn.take_back()
    assert (turn.leaving, turn.hand) == (None, ["R1", "R1", "G2"])


def test_only_the_next_decision_answers_a_move():
    match, turn = begin("color-clash", "R1 R1 G2 / B1 B2", "R5")
    make(turn, "0 play R1")
    match.push("1 call")
    turn.see(match.view(0))
    assert turn.leaving == "R1"
    match.push("0 play R1")
    turn.see(match.view(0))
    assert (turn.leaving, turn.hand) == (None, ["R1", "G2"])


def test_a_clap_at_the_picker_follows_the_play_and_dies_with_it():
    _, turn = begin("clapout", "W G2 / B1", "R5")
    assert make(turn, "0 play W") == make(turn, "0 clap") == []
    assert make(turn, "0 name G") == ["0 play W", "0 name G", "0 clap"]
    turn.take_back()
    make(turn, "0 play W")
    make(turn, "0 clap")
    assert make(turn, "0 draw") == ["0 draw"]


def test_a_clap_that_saves_now_does_not_wait():
    _, turn = begin("clapout", "W G2 / B1", "R5", "0 play W")
    assert turn.picking
    assert make(turn, "0 clap") == ["0 clap"]


def test_time_running_out_plays_the_wild_as_the_clock_would():
    _, turn = begin("color-clash", "W G2 / B1", "R5")
    assert turn.run_out() == ()
    make(turn, "0 play W")
    assert list(map(str, turn.run_out())) == ["0 play W", "0 name G"]
