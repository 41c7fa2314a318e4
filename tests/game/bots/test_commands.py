"""`python -m game arena` and `python -m game hint`."""

import json
import subprocess
import sys

import pytest

from game import Rules
from game.bots.wording import REASONS
from game.cli import main
from game.cli.arena import Contest, interval
from tests.paths import ROOT
from tests.positions import position


def test_the_arena_gives_the_same_games_on_all_cores_as_on_one():
    arguments = "--preset clapout --games 48 --seed x --rule stacking=same --rule jump_in=true"
    bots = ("sly", "chaos", "easy")
    command = [sys.executable, "-S", "-m", "game", "arena", *arguments.split(), "--json", *bots]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    contest = Contest(Rules.of("clapout", stacking="same", jump_in=True), bots, "x")
    winners, lengths = zip(*map(contest.play, range(48)), strict=True)
    report = json.loads(run.stdout)
    assert report.pop("seconds") > 0
    assert report == {"games": 48, "wins": [*map(winners.count, range(3))], "moves": sum(lengths)}
    assert run.stderr == ""


def test_each_deal_is_played_from_every_seat(capsys):
    assert main(["arena", "--games", "12", "sensible", "sensible", "sensible"]) == 0
    rows = capsys.readouterr().out.splitlines()[1:4]
    assert [" ".join(row.split()) for row in rows] == ["sensible 4 33.3 % 13.8 to 60.9 %"] * 3


def test_under_teams_a_row_is_a_pair(capsys):
    assert main(["arena", "--games", "12", "--rule", "teams=true", *["sensible"] * 4]) == 0
    rows = capsys.readouterr().out.splitlines()[1:-1]
    assert [row.split()[:2] for row in rows] == [["sensible+sensible", "6"]] * 2


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["arena", "--games", "2", "--json", "easy", "easy"])
    out, err = capsys.readouterr()
    assert f"[{'#' * 15}{' ' * 15}]  50 %" in err
    assert json.loads(out)["games"] == 2


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy", "seats 2 to 4 bots, not 1"),
        ("easy easy easy easy easy", "seats 2 to 4 bots, not 5"),
        ("--rule teams=true easy easy easy", "Teams need 4, 6, 8 or 10 players, not 3"),
        ("easy clever", "clever"),
        ("--preset snap easy easy", "snap"),
        ("--games 0 easy easy", "--games must be a whole number from 1"),
        (f"--seed {'s' * 201} easy easy", "--seed"),
        ("--rule jump_in easy easy", "NAME=VALUE"),
        ("--rule jump_on=true easy easy", 'Did you mean "jump_in"?'),
        ("--rule hand_size=6 easy easy", "rules.hand_size must be one of"),
    ],
)
def test_the_arena_names_what_is_wrong(arguments, cause, capsys):
    assert main(["arena", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert cause in err
    assert out == ""


def run_hint(record, tmp_path, capsys):
    file = tmp_path / "game.json"
    file.write_text(record.dumps())
    return main(["hint", str(file)]), *capsys.readouterr()


def test_a_hint_is_a_move_and_its_reason(tmp_path, capsys):
    record = position("last-card", "R1 B2 B3 / G1 G2", "R8", "0 play R1")
    assert run_hint(record, tmp_path, capsys) == (0, f"1 play G1\n{REASONS['only_fit']}\n", "")


def test_a_hint_reminds_of_a_call(tmp_path, capsys):
    _, out, _ = run_hint(position("color-clash", "R1 B2 / G1 G2", "R8"), tmp_path, capsys)
    assert out.endswith(" Call LAST CARD! first.\n")


def test_there_is_no_hint_after_the_end_or_an_illegal_move(tmp_path, capsys):
    over = position("last-card", "R1 / G1", "R8", "0 play R1")
    message = "There is no move to hint at: the game is over.\n"
    assert run_hint(over, tmp_path, capsys) == (1, "", message)
    status, _, err = run_hint(position("last-card", "R1 / G1", "R8", "1 draw"), tmp_path, capsys)
    assert (status, err) == (1, "Move 1 (1 draw) is not allowed: It is not your turn.\n")
