"""The frames of a replay, its marks and its chart."""

from game.bots.bot import finish
from game.match import Match
from game.players import Player
from tests.positions import position
from tests.web.lookback.games import played_out
from web.lookback.timeline import find_marks, outline, unfold

TWO_PEOPLE = (Player("Ana"), Player("Ben"), Player(bot="nana"), Player(bot="sly"))


def marks_of(record, seats):
    marks = []
    finish(find_marks(record, seats, marks.append))
    return marks


def test_each_frame_is_the_game_after_so_many_moves():
    record = played_out("last-card", target=200)
    frames = finish(unfold(record)).frames
    assert len(frames) == len(record.moves) + 1
    assert frames[-1].round_number > 1
    for step in range(0, len(frames), 17):
        match = Match(record._replace(moves=record.moves[:step]))
        assert (frames[step].hands, frames[step].top) == (match.hands, match.view().top)
    last_round = [f.events for f in frames if f.round_number == frames[-1].round_number]
    assert sum(last_round, ()) == Match(record).view().history


def test_an_unfinished_game_with_other_people_has_no_hand_in_any_frame():
    over = played_out()._replace(players=TWO_PEOPLE)
    timeline = finish(unfold(over._replace(moves=over.moves[:-1])))
    assert timeline.hidden
    assert {frame.hands for frame in timeline.frames} == {((),) * 4}
    assert timeline.frames[0].sizes == (7, 7, 7, 7)
    assert not finish(unfold(over)).hidden
    assert not finish(unfold(played_out()._replace(moves=()))).hidden


def test_a_long_game_is_played_through_once_in_slices(monkeypatch):
    record, pushes, push = played_out("last-card", target=1000), [], Match.push
    monkeypatch.setattr(Match, "push", lambda match, move: pushes.append(push(match, move)))
    slices = len(list(unfold(record)))
    assert len(pushes) == len(record.moves) > 600
    assert slices >= len(record.moves) // 50


def test_a_mark_stands_before_a_poor_move_of_the_seats_asked_about():
    record = position("last-card", "R1 / B2 B3", "R5", "0 draw", "1 draw")
    (mark,) = marks_of(record, [0])
    assert (mark.step, str(mark.move)) == (0, "0 play R1")
    assert marks_of(record, [1]) == []


def test_a_line_turns_only_where_a_hand_changes():
    assert outline([7, 7, 6, 6, 8, 8]) == "M0 -7H2V-6H4V-8H5"
    assert outline([3]) == "M0 -3H1"
