"""Each day's score is kept for good, makes streaks, and merges with another device's."""

import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.positions import position
from tests.web.lookback.games import Memory
from web.lookback import daily_results, finished_games
from web.lookback.daily_results import add, best_streak, merged, scores, streak
from web.storage.history_store import keep

SAMPLES = Path(__file__).parent
ENTRIES = st.fixed_dictionaries(
    {"place": st.integers(1, 4), "cards": st.integers(0, 2), "turns": st.just(9)}
    | {"at": st.integers(0, 3)}
)
STORED = st.builds(
    dict, days=st.dictionaries(st.sampled_from(["2026-12-24", "2027-01-01"]), ENTRIES)
)


def finished(seed, *, won=True):
    move = "0 play R1" if won else "1 play R2"
    return position("last-card", "R1 / R2", "R5", move, turn=int(not won))._replace(seed=seed)


def stored_as_in(sample):
    store = Memory()
    store.texts |= json.loads((SAMPLES / sample).read_text("utf-8"))
    return store


def test_the_first_try_stays_though_the_clock_is_put_back_and_history_is_cleared():
    store = Memory()
    add(store, finished("daily-2026-12-25", won=False), at=2000)
    add(store, finished("daily-2026-12-25"), at=1000)
    finished_games.clear(store)
    assert scores(store) == {"2026-12-25": (2, 1, 0)}


def test_the_stored_sample_opens():
    assert scores(stored_as_in("daily-1.json")) == {
        "2026-12-25": (1, 0, 12),
        "2026-12-26": (3, 2, 9),
    }


def test_the_days_that_release_1_kept_in_history_are_taken_over_for_good():
    store = stored_as_in("daily-in-history-1.json")
    assert list(scores(store)) == ["2026-12-24", "2026-12-25"]
    finished_games.clear(store)
    assert streak(scores(store), date(2026, 12, 26)) == 2


def test_only_a_counted_game_of_a_real_date_is_taken_from_history():
    store = Memory()
    keep(store, finished("daily-2026-12-24"), 0, counts=False)
    for seed in ("daily-2026-13-45", "my daily-2026-12-25", "9f2c"):
        keep(store, finished(seed), 0)
    assert scores(store) == {}


@pytest.mark.parametrize(
    ("today", "length"),
    [("2028-02-27", 2), ("2028-02-29", 4), ("2028-03-01", 4), ("2028-03-02", 4), ("2028-03-03", 0)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(today, length):
    days = ["2028-02-25", "2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01"]
    assert streak(days, date.fromisoformat(today)) == length
    assert best_streak(days) == 4


@given(STORED, STORED, STORED)
def test_merging_keeps_every_day_and_its_earlier_try_in_any_order(one, other, third):
    both = merged(one, other)
    assert both == merged(other, one) == merged(both, one)
    assert merged(both, third) == merged(one, merged(other, third))
    assert both["days"].keys() == one["days"].keys() | other["days"].keys()
    for day, entry in (*one["days"].items(), *other["days"].items()):
        assert both["days"][day]["at"] <= entry["at"]


@pytest.mark.parametrize(
    "junk",
    [
        None,
        [],
        {"days": 3},
        {"days": {"2026-12-24": [], "2026-12-23": {"place": 0, "cards": 0, "turns": 0, "at": 0}}},
        {"days": {"soon": {"place": 1, "cards": 0, "turns": 0, "at": 0}}},
        {"days": {"2026-12-24": {"place": 1, "cards": 0, "turns": 0}}},
    ],
)
def test_what_cannot_be_read_takes_nothing_away(junk):
    good = stored_as_in("daily-1.json").read(daily_results.KEY)
    assert merged(good, junk) == good
