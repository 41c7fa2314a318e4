"""Every puzzle keeps the promises of docs/puzzles.md, and a seed's puzzle never changes."""

import json
import subprocess
import sys

import pytest

from game import Card, Match, Record
from game.bots.bot import finish
from game.cli import main
from game.puzzles.candidates import most_drawn
from game.puzzles.levels import LEVELS
from game.puzzles.maker import make
from game.rules import PRESETS
from tests.game.puzzles.brute_force import after, fewest_in_pile, is_won, winning_moves
from tests.game.puzzles.samples import GOLDEN, KINDS, sample
from tests.paths import ROOT

every_kind = pytest.mark.parametrize(("theme", "level"), KINDS)


@every_kind
def test_just_one_of_three_or_more_first_moves_wins(theme, level):
    puzzle = sample(theme, level)
    record = Record.loads(json.dumps(puzzle.to_data()))
    match = Match(record)
    assert (match.turn, record.moves) == (0, ())
    assert (record.rules.last_card, record.rules.jump_in) == ("sign", False)
    assert len(match.legal_moves()) >= 3
    assert len(match.hands[0]) == LEVELS[level].cards
    assert winning_moves(record) == [puzzle.solution]


@every_kind
def test_the_face_down_cards_make_no_difference(theme, level):
    puzzle = sample(theme, level)
    position, face_up = puzzle.record.start, LEVELS[level].face_up
    draw = (*position.draw[:face_up], *[Card("W+4")] * 60)
    record = puzzle.record._replace(start=position._replace(draw=draw))
    assert winning_moves(record) == [puzzle.solution]


@pytest.mark.parametrize(("theme", "level"), [kind for kind in KINDS if kind[1] > 1])
def test_from_level_2_the_card_that_the_clock_would_play_loses(theme, level):
    record = sample(theme, level).record
    match = Match(record._replace(rules=record.rules._replace(on_timeout="play")))
    match.push("0 timeout")
    sensible = next(event.card for event in match.view().history if event.kind == "played")
    assert not is_won(after(record, f"0 play {sensible}"))


@pytest.mark.parametrize(("theme", "level"), [kind for kind in KINDS if kind[1] == 1])
def test_no_line_of_play_draws_more_than_the_bound_or_empties_the_pile(theme, level):
    record = sample(theme, level).record
    position = record.start
    bound = most_drawn(record.rules, position._replace(draw=()))
    assert len(position.draw) - fewest_in_pile(record) <= bound <= len(position.draw)


def test_puzzles_cover_every_game_and_the_family_rules_that_change_a_turn():
    rules = [sample(*kind).record.rules for kind in KINDS]
    assert {each.preset for each in rules} == PRESETS.keys()
    changes = {change for each in rules for change in each.changes().items()}
    family = {"deflect": True, "multi_play": True, "number_finish": True, "stacking": "any"}
    assert changes >= family.items()


def test_a_seed_and_a_level_give_what_they_always_gave():
    assert {(each["theme"], each["level"]) for each in GOLDEN} == {*KINDS}
    found = [finish(make(each["seed"], each["level"])).to_data() for each in GOLDEN]
    assert json.loads(json.dumps(found)) == GOLDEN


def test_a_seed_may_be_typed_in_any_case():
    assert finish(make(" 9F2C\n", 2)) == finish(make("9f2c", 2))


@pytest.mark.parametrize("package", ["game", "emptyhand"])
def test_the_command_prints_a_puzzle(package):
    golden = GOLDEN[-1]
    command = [sys.executable, "-m", package, "puzzle", golden["seed"], "--level", "3"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    assert json.loads(printed) == golden


def test_the_command_begins_at_level_1(capsys):
    assert main(["puzzle", GOLDEN[0]["seed"]]) == 0
    assert json.loads(capsys.readouterr().out) == GOLDEN[0]


def test_the_command_refuses_what_no_record_could_hold(capsys):
    assert main(["puzzle", "x" * 257]) == 2
    assert "256 characters" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["puzzle", "x", "--level", "4"])
    assert "--level" in capsys.readouterr().err
