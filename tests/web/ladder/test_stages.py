"""The stages can all be played, stand in their measured order, and keep their stars."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots import BOTS
from game.bots.arena import Arena
from game.match import Match
from game.record import Record
from game.rules import PRESETS
from tests.paths import ROOT
from tests.web.lookback.games import Memory
from web.ladder import aims, progress
from web.ladder.progress import LadderProgress, merged
from web.ladder.stages import BY_NAME, STAGES, stage_of
from web.looks.collection import LOOKS, earned_between

NAMES = st.sampled_from(["teams", "win", "from a newer release"])
STORED = st.builds(dict, stars=st.dictionaries(NAMES, st.lists(NAMES)))


@pytest.mark.parametrize("stage", STAGES, ids=list(BY_NAME))
def test_a_stage_is_played_to_its_end_and_known_again_from_its_save(stage):
    match = Match(stage.deal("9f2c"))
    winner = Arena(match, [BOTS["sensible"]] * len(stage.players), 0).play_game()
    saved = Record.loads(match.record.dumps())
    assert stage_of(saved) == stage
    assert ("win" in aims.met(saved, stage.aims)) == (winner in match.view().team(0))


def test_a_game_under_other_rules_or_rivals_is_of_no_stage():
    record = BY_NAME["teams"].deal("9f2c")
    assert stage_of(record._replace(rules=record.rules._replace(hand_size=10))) is None
    assert stage_of(record._replace(players=record.players[::-1])) is None
    assert stage_of(record._replace(seed="ladder-gone-9f2c")) is None


def test_each_game_is_taught_first_and_every_aim_is_used():
    assert {stage.name for stage in STAGES[:3] if stage.is_guided} == PRESETS.keys()
    assert {aim for stage in STAGES for aim in stage.aims} == aims.AIMS.keys()


def test_the_docs_measured_these_stages_and_each_is_won_less_often_than_the_one_before():
    docs = (ROOT / "docs/ladder.md").read_text("utf-8")
    rows = re.findall(r"^\| \d+ \| `(\w+)` \| (\S+) \| ([a-z ]+) \| (\d+) ", docs, re.MULTILINE)
    stages = [(each.name, each.rules.preset, " ".join(each.bots)) for each in STAGES[3:]]
    assert [row[:3] for row in rows] == stages
    rates = [int(row[3]) for row in rows]
    assert rates == sorted(rates, reverse=True)


def test_stars_add_up_over_games_and_lead_up_the_ladder():
    store, teams = Memory(), BY_NAME["teams"]
    assert LadderProgress(store).next_stage == STAGES[0]
    progress.add(store, teams, ["stop"])
    assert LadderProgress(store).next_stage == STAGES[0]
    progress.add(store, teams, ["win", "stop"])
    earned = LadderProgress(store)
    assert (earned.of(teams), earned.total) == (["win", "stop"], 2)
    assert earned.next_stage == STAGES[STAGES.index(teams) + 1]
    progress.add(store, STAGES[-1], ["win"])
    assert LadderProgress(store).next_stage == STAGES[0]


def test_all_the_stars_earn_every_look_and_each_has_its_style():
    store = Memory()
    for stage in STAGES:
        progress.add(store, stage, stage.aims)
    earned = LadderProgress(store)
    assert earned.next_stage is None
    styled = (ROOT / "web/styles/looks/looks.css").read_text("utf-8")
    looks = earned_between(0, earned.total)
    assert looks == [look for look in LOOKS if look.stars]
    assert all(f'[data-{look.kind}="{look.name}"]' in styled for look in looks)


def test_the_stored_sample_opens():
    store = Memory()
    store.texts |= json.loads(Path(__file__).with_name("ladder-1.json").read_text("utf-8"))
    assert (
        LadderProgress(store).total == sum(map(len, store.read("ladder")["stars"].values())) == 54
    )


@given(STORED, STORED)
def test_merging_keeps_just_the_stars_of_both_in_any_order(one, other):
    def stars(stored):
        return {(stage, aim) for stage, met in stored["stars"].items() for aim in met}

    both = merged(one, other)
    assert both == merged(other, one) == merged(both, one)
    assert stars(both) == stars(one) | stars(other)


@pytest.mark.parametrize("junk", [None, 3, {"stars": []}, {"stars": {"teams": [{}], "x": "win"}}])
def test_what_cannot_be_read_takes_nothing_away(junk):
    good = {"stars": {"teams": ["win"]}}
    assert merged(good, junk) == good
