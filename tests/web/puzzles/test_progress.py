"""Progress is read whole, merges without loss, and sets the level of the endless run."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.puzzles.maker import theme_of
from game.puzzles.themes import themes_at
from tests.paths import ROOT
from web.puzzles import endless_run
from web.puzzles.puzzle_names import seed_and_level
from web.storage.puzzle_progress import PuzzleProgress, PuzzleResult, merged, read

results = st.builds(PuzzleResult, st.integers(0, 9), st.integers(0, 3), st.booleans())
progresses = st.builds(
    PuzzleProgress,
    st.dictionaries(st.sampled_from(["1-aaaaaaaa", "2-bbbbbbbb", "3-cccccccc"]), results),
    st.dictionaries(st.sampled_from(["2026-12-24", "2026-12-25"]), st.integers(0, 3)),
)


def run_with(*slips):
    run = {f"1-{at:08}": PuzzleResult(at, count, solved=True) for at, count in enumerate(slips)}
    return PuzzleProgress(run)


def test_the_first_stored_format_opens_whole():
    data = json.loads((ROOT / "tests/web/puzzles/progress-1.json").read_text("utf-8"))
    run = {"1-9f2c41d0": (1798500000, 0, True), "2-0b77e3a5": (1798500060, 2, False)}
    assert read(data) == (run, {"2026-12-29": 1})
    assert read(data).to_data() == data


def test_a_damaged_entry_costs_only_itself():
    good = {"1-9f2c41d0": {"begun": 5}}
    bad = {"4-9f2c41d0": {"begun": 5}, "1-00000000": {"begun": "x"}, "1-00000001": []}
    days = {"2026-12-29": 0, "soon": 1, "2026-12-30": -1}
    assert read({"run": good | bad, "days": days}).to_data() == {
        "run": good,
        "days": {"2026-12-29": 0},
    }
    assert read(None) == read([1]) == read({"run": 7}) == PuzzleProgress()


@given(progresses, progresses, progresses)
def test_merging_loses_nothing_in_any_order(a, b, c):
    both = merged(a, b)
    assert both == merged(b, a) == merged(both, a) == read(json.loads(json.dumps(both.to_data())))
    assert merged(both, c) == merged(a, merged(b, c))
    assert both.run.keys() == a.run.keys() | b.run.keys()
    assert both.days.keys() == a.days.keys() | b.days.keys()
    assert all(both.run[name].solved for name, result in a.run.items() if result.solved)


@pytest.mark.parametrize(
    ("slips", "level"),
    [
        ((), 1),
        ((0, 0), 1),
        ((0, 0, 0), 2),
        ((0, 0, 0, 1), 2),
        ((0, 0, 0, 2), 1),
        ((5, 5, 5, 0, 0, 0), 2),
        ((0,) * 6, 3),
        ((0,) * 30 + (2,) * 3, 3),
        ((0,) * 30 + (2,) * 4, 2),
    ],
)
def test_the_level_follows_the_player(slips, level):
    assert endless_run.level(run_with(*slips)) == level


def test_the_run_shows_every_theme_before_it_repeats_one_even_if_the_clock_goes_back():
    progress, seen = PuzzleProgress(), []
    for turn in range(2 * len(themes_at(1))):
        assert endless_run.unfinished(progress) is None
        name = endless_run.new_name(*endless_run.next_kind(progress))
        result = PuzzleResult(endless_run.next_moment(progress, 1000 - turn), slips=1)
        progress = merged(progress, PuzzleProgress({name: result}))
        assert endless_run.unfinished(progress) == name
        progress = merged(progress, PuzzleProgress({name: result._replace(solved=True)}))
        seen.append(theme_of(*seed_and_level(name)))
    assert seen == themes_at(1) * 2
