"""The host: what it makes of an intent, whom it tells, and people who come and go."""

from random import Random

from game import Match, Move
from game.moves import DEAL
from game.table.host import Host
from game.table.messages import Intent, Scene
from tests.game.table.simulated_table import SimulatedTable, clapout
from tests.positions import position


def test_each_seat_is_sent_its_own_hand_and_a_watcher_none():
    updates = SimulatedTable(clapout()).act("0 play R1")
    hands = {seat: update.scene.view.hand for seat, update in updates}
    assert hands == {0: ("G3",), 1: ("R2", "B1", "B2"), 2: ("R5", "B3", "B4"), None: ()}
    assert [event.kind for event in updates[0][1].events] == ["played", "one_left"]


def test_the_seat_comes_from_the_link_not_from_the_move():
    sitting = SimulatedTable(clapout())
    [letter] = sitting.host.receive(1, Intent((Move.parse("0 draw"),), 0), 0)
    assert (letter, sitting.moves) == ((1, (Move(1, "draw"), "not_your_turn")), [])


def test_a_guest_cannot_time_itself_out():
    sitting = SimulatedTable(clapout())
    assert sitting.send("0 timeout", 0) == []


def test_a_doubled_move_is_dropped():
    sitting = SimulatedTable(position("last-card", "Rskip Rskip G1 / B1 B2", "R8"))
    sitting.send("0 play Rskip", 0)
    assert sitting.send("0 play Rskip", 0) == []
    assert sitting.moves == ["0 play Rskip"]


def test_a_call_is_recorded_once():
    sitting = SimulatedTable(position("color-clash", "R1 G3 / B1 B2", "R8"))
    sitting.act("0 call")
    sitting.act("0 call")
    assert sitting.moves == ["0 call"]


def test_a_wild_its_suit_and_a_clap_go_together():
    sitting = SimulatedTable(clapout("W G3 / B1 B2"))
    sitting.act("0 play W", "0 name G", "0 clap")
    assert sitting.moves == ["0 play W", "0 name G", "0 clap"]


def test_a_last_wild_drops_the_suit_sent_with_it():
    updates = SimulatedTable(clapout("W / B1 B2")).act("0 play W", "0 name G")
    assert [update.refusal for _, update in updates] == [None] * 3
    assert updates[0][1].scene.view.winner == 0


def test_one_intent_cannot_take_two_turns():
    sitting = SimulatedTable(position("last-card", "Rskip R1 G1 / B1 B2", "R8"))
    sitting.act("0 play Rskip", "0 play R1")
    assert sitting.moves == ["0 play Rskip"]


def test_a_clap_still_counts_after_a_swap_that_was_never_asked_for():
    sitting = SimulatedTable(clapout("R7 G1 G2 / B1", seven_zero=True))
    sitting.act("0 play R7", "0 swap 1", "0 clap")
    assert sitting.moves == ["0 play R7", "0 clap"]


def test_a_clap_sent_with_a_play_catches_nobody():
    sitting = SimulatedTable(clapout())
    sitting.act("0 play R1")
    sitting.act("1 play R2", "1 clap")
    assert sitting.moves == ["0 play R1", "1 play R2"]


def test_a_call_goes_with_its_play():
    sitting = SimulatedTable(position("color-clash", "R1 G3 / B1 B2", "R8"))
    sitting.act("0 call", "0 play R1")
    assert sitting.moves == ["0 call", "0 play R1"]


def test_one_intent_cannot_answer_for_another_seat():
    sitting = SimulatedTable(position("last-card", "R1 G1 / B1 B2", "R8"))
    updates = sitting.act("0 play R1", "0 draw")
    assert (sitting.moves, [update.refusal for _, update in updates]) == (["0 play R1"], [None] * 3)


def test_leaving_is_never_too_late():
    sitting = SimulatedTable(clapout())
    sitting.act("0 play R1")
    sitting.send("2 leave", decision=0)
    assert sitting.moves == ["0 play R1", "2 leave"]


def test_anyone_may_deal_the_next_round_once():
    sitting = SimulatedTable(clapout("R1 / B1", "0 play R1", target=500))
    for seat in (1, 0):
        sitting.host.receive(seat, Intent((DEAL,), 1), 0)
    assert sitting.host.record.moves[1:] == (DEAL,)


def test_the_first_tick_sends_everyone_the_opening_scene_and_the_next_nothing():
    record = clapout()
    host = Host(record, Random(0), 0)
    assert host.tick(0) == [
        (seat, Scene(Match(record).view(seat), record.players)) for seat in (0, None)
    ]
    assert host.hold(None, 0) == []


def test_everyone_is_told_once_of_who_is_away():
    sitting = SimulatedTable(clapout())
    sitting.host.mark_away((1,))
    sitting.host.mark_away((1,))
    assert [update.scene.away for update in sitting.tell().values()] == [(1,)] * 4
    sitting.host.mark_away((1,))
    assert sitting.tell() == {}


def test_a_bot_stands_in_for_a_person_and_gives_the_hand_back():
    sitting = SimulatedTable(clapout("R1 G3 G4 / R2 B1 B2 / R5 B3 B4", "0 play R1"))
    sitting.host.stand_in(1, "sensible", 0)
    sitting.host.stand_in(1, "sensible", 0)
    told = sitting.tell()
    assert list(told) == [0, 2, None]
    assert [player.bot for player in told[0].scene.players] == [None, "sensible", None]
    assert sitting.host.record.players == told[0].scene.players
    sitting.wait(5000)
    sitting.host.stand_in(1, None, sitting.now)
    assert sitting.tell()[1].scene.view.hand == ("R2", "B2")
    sitting.act("2 play B3")
    sitting.act("0 play G3")
    sitting.wait(60_000)
    assert sitting.moves[1:] == ["1 play B1", "2 play B3", "0 play G3"]


def test_a_seat_is_dismissed_once_and_not_after_the_end():
    sitting = SimulatedTable(clapout(turn_seconds=10), now=500)
    for seat in (0, 0, 2, 1):
        sitting.host.dismiss(seat, 700)
    assert (sitting.moves, sitting.host.winner) == (["0 leave", "2 leave"], 1)
    assert sitting.host.deadline is None


def test_a_refusal_is_not_lost_among_the_scenes():
    updates = SimulatedTable(position("color-clash", "R1 G3 / B1 B2", "R8")).act(
        "0 call", "0 play G3"
    )
    assert [bool(update.refusal) for seat, update in updates if seat == 0] == [True, False]


def test_a_local_guest_starts_with_its_own_hand():
    assert [SimulatedTable(clapout()).scene(seat).view.hand for seat in (0, None)] == [
        ("R1", "G3"),
        (),
    ]


def test_a_host_that_comes_back_goes_on_with_the_time_that_was_left():
    hosts = (Host(clapout(turn_seconds=10), Random(0), 0, clock=left) for left in (0, 4000, 99_000))
    assert [host.scene(0, 0).clock for host in hosts] == [0, 4000, 10_000]
