"""The worked examples in `cases/`; docs/record.md gives their short form."""

import json
import tomllib
from pathlib import Path

import pytest

from game import IllegalMoveError, Match
from game.record import as_record
from game.replay import state
from tests.positions import POSITION_KEYS, position

CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted((Path(__file__).parent / "cases").glob("*.toml"))
    for case in tomllib.loads(file.read_text())["case"]
]


def record_of(case):
    preset, rules = case["preset"], case.get("rules", {})
    if "deck" in case:
        deal = {"dealer": case["dealer"], "deck": case["deck"].split()}
        fields = {"preset": preset, "rules": rules, "seats": case["seats"], "deal": deal}
        return as_record({"format": 1, "seed": "0", "players": case.get("players"), **fields})
    table = {key: case[key] for key in (*POSITION_KEYS, "draw") if key in case}
    return position(preset, "/".join(case["hands"]), case["pile"], **table, **rules)


def in_order(fields):
    fields = dict(fields)
    if "hands" in fields:
        hands = (hand.split() if isinstance(hand, str) else hand for hand in fields["hands"])
        fields["hands"] = [sorted(hand) for hand in hands]
    if "legal" in fields:
        fields["legal"] = sorted(fields["legal"])
    return fields


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    match, moves = Match(record_of(case)), list(case.get("moves", []))
    refused = moves.pop() if case.get("illegal") else None
    for move in moves:
        match.push(move)
    if refused:
        with pytest.raises(IllegalMoveError):
            match.push(refused)
    else:
        found = in_order(json.loads(json.dumps(state(match))))
        found["sizes"] = [len(hand) for hand in found["hands"]]
        assert {key: found[key] for key in case["expect"]} == in_order(case["expect"])
