"""Bots at the table: when they think, play, clap and catch."""

from random import Random

import pytest

from game import Match, Record, Rules
from game.bots import BOTS
from game.bots.bot import Choice
from game.players import BOT_NAMES
from game.rules import PRESETS
from game.table.bot_seat import BotSeat
from game.table.host import FAIR_CLAP
from tests.game.table.simulated_table import SimulatedTable, clapout
from tests.positions import position


def test_bots_stop_with_play_and_take_their_moment_after_it():
    sitting = SimulatedTable(clapout("R1 G3 G4 / R2 B1 B2"), None, "sensible")
    sitting.act("0 play R1")
    sitting.hold("play")
    sitting.wait(60_000)
    sitting.hold(None)
    sitting.wait(500)
    assert sitting.moves == ["0 play R1"]
    sitting.wait(1000)
    assert sitting.moves == ["0 play R1", "1 play B1"]


def test_a_bot_still_claps_while_only_the_clock_is_held():
    sitting = SimulatedTable(clapout(), "sensible", None, None)
    sitting.hold("clock")
    sitting.wait(5000)
    assert sitting.moves == ["0 play R1", "0 clap"]


@pytest.mark.parametrize("seed", range(20))
def test_the_next_bot_leaves_time_for_a_fair_clap_then_catches(seed):
    sitting = SimulatedTable(clapout(), None, "rocket", None, rng=Random(seed))
    sitting.host.pace = 0.1
    sitting.act("0 play R1")
    sitting.wait(FAIR_CLAP - 1)
    assert sitting.moves == ["0 play R1"]
    sitting.wait(1)
    assert len(sitting.moves) == 2
    sitting.wait(3000)
    assert sitting.moves[-1] == "1 catch 0"


def test_a_bot_rolls_once_for_a_catch():
    caught = 0
    for seed in range(400):
        sitting = SimulatedTable(
            clapout("R1 G3 / R2 B1 B2 / G5 G6 / G7 G8 / G1 G2"),
            *(None, None, None, None, "chaos"),
            rng=Random(seed),
        )
        for move in ("0 play R1", "1 play R2", "2 draw"):
            sitting.act(move)
            sitting.wait(2000)
        caught += "4 catch 0" in sitting.moves
    assert 170 < caught < 230


def test_a_bot_thinks_one_slice_a_tick():
    slices = []

    def think(view, _rng):
        for number in range(3):
            slices.append(number)
            yield
        return Choice(view.legal[0], "fits")

    sitting = SimulatedTable(
        clapout(), "sly", None, None, scripts={0: BOTS["sly"]._replace(think=think)}
    )
    sitting.table.tick(0)
    assert (slices, sitting.host.deadline) == ([0], 0)
    sitting.wait(3000)
    assert (slices, sitting.moves[0]) == ([0, 1, 2], "0 play R1")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seed", range(4))
def test_bots_play_a_game_to_its_end_and_its_record_replays(preset, seed):
    house = dict.fromkeys(("jump_in", "seven_zero", "challenge"), seed % 2 == 0)
    record = Record(Rules.of(preset, **house), (), str(seed))
    sitting = SimulatedTable(record, "easy", "nana", "chaos", "rocket", rng=Random(seed))
    sitting.wait(3_600_000)
    assert sitting.scene().view.awaiting == "over"
    assert Match(sitting.host.record).view() == sitting.scene().view


class Middling(Random):
    """Every pause is the middle of its range."""

    def uniform(self, low, high):
        return (low + high) / 2


KEEN = BOTS["sensible"]._replace(catches=1, jumps=1)


def timetable(sitting, time):
    """Return each move made while so much time passes, and how long after the start."""
    start, known, made = sitting.now, len(sitting.moves), []
    while (deadline := sitting.host.deadline) is not None and deadline <= start + time:
        sitting.wait(max(0, deadline - sitting.now))
        made += [(sitting.now - start, move) for move in sitting.moves[known + len(made) :]]
    sitting.now = start + time
    return made


def with_a_bot(record, seat=1, bot=KEEN):
    seats = ["sensible" if each == seat else None for each in range(len(record.players))]
    return SimulatedTable(record, *seats, rng=Middling(0), scripts={seat: bot}, now=10_000)


@pytest.mark.parametrize(
    ("moves", "extra"),
    [
        (["0 play R1"], 0),
        (["0 play B8"], 350),
        (["0 play G8"], 350),
        (["0 play R+2"], 350),
        (["0 play R0"], 700),
        (["0 play R7"], 700),
        (["0 play W+4", "0 name R"], 350),
    ],
)
def test_a_bot_leaves_time_to_follow_what_has_just_happened(moves, extra):
    hands = "R0 R1 R7 R+2 G8 B8 W+4 / R2 B1 G2 G3"
    sitting = with_a_bot(clapout(hands, seven_zero=True, stacking="same"))
    sitting.act(*moves)
    assert timetable(sitting, 3000)[0][0] == 1100 + extra


@pytest.mark.parametrize(
    ("hands", "moves", "seat", "extra"),
    [
        ("Rskip G1 G2 / B1 / B2", ["0 play Rskip"], 2, 350),
        ("Rrev G1 G2 / B1 / B2", ["0 play Rrev"], 2, 350),
        ("R1 R3 G1 G2 / R2 B1 B2 / B3", ["0 play R1", "1 play R2", "2 leave", "0 play R3"], 1, 350),
        ("W+4 G1 G2 / B1 / B2", ["0 play W+4", "0 name G", "1 challenge"], 2, 700),
        ("W+4 R1 R2 / B1 / B2", ["0 play W+4", "0 name G", "1 challenge"], 1, 700),
    ],
)
def test_a_bot_also_leaves_time_after_a_turn_of_events(hands, moves, seat, extra):
    match = Match(clapout(hands, *moves[:-1], challenge=True))
    bot = BotSeat(KEEN, Middling(0), match.view(seat))
    bot.see(match.view(seat), 0, pace=1)
    match.push(moves[-1])
    bot.see(match.view(seat), 0, pace=1)
    assert (bot.tick(0, plays_from=0), bot.deadline(plays_from=0)) == (None, 1100 + extra)


def test_a_bot_takes_in_the_deal_and_is_quicker_within_a_turn():
    sitting = with_a_bot(clapout("W G1 G2 / B1 B2"), seat=0)
    assert timetable(sitting, 9000) == [(2200, "0 play W"), (2825, "0 name G")]


def test_news_holds_a_bot_up_no_longer_than_a_deal_does():
    sitting = with_a_bot(clapout("Rskip G1 G2 / B1 B2", "0 play Rskip"), seat=0)
    assert timetable(sitting, 9000) == [(2200, "0 draw")]


def test_a_bots_own_pace_and_the_tables_multiply_its_pause():
    sitting = with_a_bot(clapout("R1 G1 G2 / R2 B3 B4"), bot=KEEN._replace(pace=2))
    sitting.host.pace = 1.5
    sitting.act("0 play R1")
    assert timetable(sitting, 9000) == [(3300, "1 play R2")]


def test_a_bot_calls_claps_catches_and_jumps_in_at_a_human_pace():
    calls = with_a_bot(position("color-clash", "R1 G1 / B1 B2", "R8"), seat=0)
    assert timetable(calls, 9000) == [(2200, "0 call"), (2200, "0 play R1")]
    claps = with_a_bot(clapout(), seat=0)
    assert timetable(claps, 9000) == [(2200, "0 play R1"), (2800, "0 clap")]
    catches = with_a_bot(clapout("R1 G3 / R2 B1 B2 / B3 B4 / B5", "0 play R1", "1 play R2"), seat=3)
    assert timetable(catches, 9000) == [(950, "3 catch 0")]
    jumps = with_a_bot(clapout("G1 / R8 B1 B2 / B3", jump_in=True))
    assert timetable(jumps, 9000) == [(1100, "1 play R8")]


def test_a_bots_plans_outlast_news_that_does_not_touch_them():
    sitting = with_a_bot(clapout("R1 G3 / R2 B1 B2 / R5 B3 B4", "0 play R1", "1 play R2"), seat=2)
    sitting.wait(500)
    sitting.host.mark_away((1,))
    sitting.tell()
    assert timetable(sitting, 9000) == [(450, "2 catch 0"), (1700, "2 play R5")]


def test_a_pause_puts_off_every_plan_by_its_length():
    sitting = with_a_bot(clapout("R1 G3 / R2 B1 B2 / R5 B3 B4", "0 play R1", "1 play R2"), seat=2)
    sitting.wait(500)
    sitting.hold("play")
    sitting.wait(7000)
    assert sitting.tell() == {}
    sitting.hold(None)
    assert timetable(sitting, 9000) == [(450, "2 catch 0"), (1700, "2 play R5")]


def test_a_turn_that_comes_during_a_pause_starts_after_it():
    sitting = with_a_bot(clapout("R1 G3 G4 / R2 B3 B4"))
    sitting.hold("play")
    sitting.wait(3000)
    sitting.act("0 play R1")
    sitting.wait(3000)
    sitting.hold(None)
    assert timetable(sitting, 9000) == [(1100, "1 play R2")]


def test_a_bot_thinks_again_when_a_catch_changes_its_hand():
    sitting = with_a_bot(clapout("Rskip G3 / B1 B2", draw="R5 G4"), 0, KEEN._replace(forgets=1))
    assert timetable(sitting, 2300) == [(2200, "0 play Rskip")]
    sitting.act("1 clap")
    assert timetable(sitting, 9000) == [(1100, "0 play R5")]


def test_a_bot_drops_its_move_when_another_seat_jumps_in():
    sitting = with_a_bot(clapout("R8 G1 G2 / B1 B2 / R2 B3", jump_in=True, turn=2), seat=2)
    sitting.wait(500)
    sitting.act("0 play R8")
    assert sitting.host.deadline is None


def test_a_fair_clap_counts_from_a_reload_allows_for_lag_and_holds_a_jump_in_too():
    record = clapout("R1 G3 / B1 B2 / R1 B3 B4", "0 play R1", jump_in=True)
    sitting = with_a_bot(record, seat=2, bot=KEEN._replace(catches=0))
    sitting.host.race.round_trips[0] = 100
    assert sitting.host.deadline == sitting.now + FAIR_CLAP + 150


def test_a_persons_window_does_not_hold_up_a_turn_already_begun():
    moves = ("0 play R1", "1 play R2", "2 play R0")
    sitting = with_a_bot(clapout("R1 G1 G2 / R2 R9 B2 / R0 G3", *moves[:2], seven_zero=True), 2)
    sitting.host.pace = 0.1
    [(played, first), (shed, second)] = timetable(sitting, 2500)
    assert (first, second, sitting.scene().view.open) == (moves[2], "2 play R9", (0, 2))
    assert shed - played < FAIR_CLAP / 2


def test_a_bot_lets_another_bot_clap_before_it_plays():
    sitting = SimulatedTable(clapout(), "sensible", "sensible", None, rng=Middling(0))
    sitting.host.pace = 0.1
    assert timetable(sitting, 9000)[1:] == [(2800, "0 clap"), (2800, "1 play B1")]


def test_a_bots_move_that_is_held_in_a_race_is_made_once_and_costs_it_no_other_plan():
    record = clapout("R1 G3 / R2 B1 B2 / R5 B3 B4", "0 play R1", "1 play R2", jump_in=True)
    sitting = with_a_bot(record, seat=2)
    sitting.host.race.round_trips[1] = 100
    sitting.wait(1000)
    assert 2 in sitting.host.race
    assert timetable(sitting, 9000) == [(220, "2 catch 0"), (1350, "2 play R5")]


def test_a_bots_clap_that_comes_too_late_catches_nobody():
    record = clapout("R1 G3 / R2 B1 / R5 B3 B4", "0 play R1", "1 play R2")
    sitting = with_a_bot(record, seat=0, bot=KEEN._replace(catches=0))
    sitting.host.race.round_trips[1] = 100
    sitting.wait(500)
    sitting.act("2 catch 0")
    sitting.wait(3000)
    assert sitting.moves[2:] == ["2 catch 0"]


def test_every_bot_that_a_record_or_a_preset_can_name_can_be_seated():
    assert set(BOT_NAMES) == BOTS.keys()
    assert {bot for preset in PRESETS.values() for bot in preset.bots} <= BOTS.keys()
