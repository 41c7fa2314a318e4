"""Faces and help for one seat, in a record."""

import json

import pytest

from game import FormatError, Player, Record, Rules
from game.players import FACES, with_faces


def record_of(*players):
    return Record(Rules.of("last-card"), players, "seed")


def test_a_record_keeps_faces_and_help_by_name_and_is_still_format_1():
    record = record_of(Player("Ana", face="moon", helps=("no_clock", "hints")), Player("Ben"))
    data = json.loads(record.dumps())
    assert data["format"] == 1
    assert data["players"] == [
        {"name": "Ana", "face": "moon", "helps": ["no_clock", "hints"]},
        {"name": "Ben"},
    ]
    assert Record.loads(record.dumps()) == record


@pytest.mark.parametrize("player", [Player(face="teapot"), Player(helps=("wings",))])
def test_an_unknown_face_or_help_is_refused(player):
    with pytest.raises(FormatError, match=r"players\[0\]"):
        Record.loads(record_of(player, Player()).dumps())


def test_everyone_gets_a_face_that_no_other_has_and_a_chosen_one_stays():
    players = [Player(), Player(bot="easy"), Player(face="circle"), Player(face="circle")]
    assert [player.face for player in with_faces(players)] == ["triangle", "", "circle", "square"]
    assert len(set(FACES)) == 16
