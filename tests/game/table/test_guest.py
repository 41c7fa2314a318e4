"""A guest: its clock between scenes, and the decision and reaction that it stamps on a move."""

import pytest

from game import Match, Move
from game.table.guest import Guest
from game.table.messages import Refusal, Scene
from tests.game.table.simulated_table import clapout

HANDS = "R1 W / R2 B1 B2"


def scene(*moves, hands=HANDS, **fields):
    record = clapout(hands, *moves)
    return Scene(Match(record).view(0), record.players, **fields)


def stamp(guest, now, *moves):
    intent = guest.intend(tuple(map(Move.parse, moves)), now)
    assert not intent.saves_only
    return intent.decision, intent.reaction


def test_the_clock_runs_down_to_zero_between_scenes():
    guest = Guest(scene(clock=5000), 1000)
    assert [guest.scene(now).clock for now in (1000, 3000, 9000)] == [5000, 3000, 0]
    guest.hear(scene(clock=4000), 9000)
    assert guest.scene(9500).clock == 3500


def test_a_reaction_counts_from_when_the_decision_was_first_seen():
    guest = Guest(scene(), 1000)
    assert stamp(guest, 1300, "0 draw") == (0, 300)
    guest.hear(scene("0 play R1"), 2000)
    guest.hear(scene("0 play R1", away=(1,)), 2200)
    assert stamp(guest, 2500, "0 catch 1") == (1, 500)
    assert stamp(guest, 1900, "0 catch 1") == (1, 0)


@pytest.mark.parametrize("moves", [("0 play R1",), ("0 play W", "0 name G")])
@pytest.mark.parametrize("confirmed", [False, True])
def test_a_clap_for_ones_own_last_card_counts_from_playing_it(moves, confirmed):
    guest = Guest(scene(), 0)
    stamp(guest, 1000, *moves)
    if confirmed:
        guest.hear(scene(*moves), 1300)
    assert stamp(guest, 1400, "0 clap") == (len(moves), 400)


def test_any_other_clap_counts_from_the_scene():
    hands = "R1 G1 G2 / R2 B1"
    guest = Guest(scene(hands=hands), 0)
    stamp(guest, 1000, "0 play R1")
    guest.hear(scene("0 play R1", hands=hands), 1300)
    assert stamp(guest, 1400, "0 clap") == (1, 100)


def test_a_late_clap_counts_from_the_latest_decision():
    guest = Guest(scene(), 0)
    stamp(guest, 1000, "0 play R1")
    guest.hear(scene("0 play R1", "1 play R2"), 3000)
    assert stamp(guest, 3200, "0 clap") == (2, 200)


def test_a_refused_move_is_forgotten():
    guest = Guest(scene(clock=5000), 0)
    stamp(guest, 1000, "0 play G1")
    refusal = Refusal(Move.parse("0 play G1"), "not_held")
    assert guest.hear(refusal, 1200) == (scene(clock=3800), (), refusal)
    assert stamp(guest, 1400, "0 clap") == (0, 1400)
