"""`python -m game replay`."""

import json
import subprocess
import sys

from game.cli import main
from tests.paths import ROOT
from tests.positions import position


def test_it_prints_the_start_and_each_move_from_standard_input():
    record = position("last-card", "R1 / B2 W", "R4", "0 play R1", draw="Y1")
    command = [sys.executable, "-S", "-m", "game", "replay", "-"]
    run = subprocess.run(
        command, input=record.dumps(), cwd=ROOT, capture_output=True, text=True, check=True
    )
    start, end = map(json.loads, run.stdout.splitlines())
    assert start["legal"] == ["0 play R1", "0 draw"]
    assert end == {
        "hands": [[], ["B2", "W"]],
        "top": "R1",
        "suit": "R",
        "direction": 1,
        "awaiting": "over",
        "turn": None,
        "debt": 0,
        "draw_count": 1,
        "open": [],
        "catchable": [],
        "left": [],
        "out": [],
        "winner": 0,
        "scores": [52, 0],
        "legal": [],
    }


def test_it_stops_at_an_illegal_move(tmp_path, capsys):
    file = tmp_path / "game.json"
    file.write_text(position("last-card", "R1 G1 / B2", "R4", "0 play R1", "0 draw").dumps())
    assert main(["replay", str(file)]) == 1
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 2
    assert err == "Move 2 (0 draw) is not allowed: It is not your turn.\n"


def test_a_file_that_is_missing_or_no_record_exits_2(tmp_path, capsys):
    file = tmp_path / "game.json"
    assert main(["replay", str(file)]) == 2
    assert "cannot be read: No such file" in capsys.readouterr().err
    file.write_text("{}")
    assert main(["replay", str(file)]) == 2
    assert capsys.readouterr() == ("", f"{file} is not a valid record: format is missing.\n")
