"""The evening's wins, as a device keeps them."""

import json
from types import SimpleNamespace

import pytest

from game import Player
from tests.positions import position
from web.storage import evening_store

PLAYERS = (Player("Ana", face="cat"), Player(bot="nana"))
ANA_WINS = position("last-card", "R1 / B2", "R8", "0 play R1")._replace(players=PLAYERS)
NOON, HOUR = 1_800_000_000, 3600
FORMAT_1 = """{"evening": {"players": [{"player": {"name": "Ana", "face": "cat"}, "games": 1},
    {"player": {"bot": "nana"}, "games": 0}]}, "last_game": 1800000000000}"""


def device(monkeypatch, stored=None):
    kept, clock = {"evening": stored}, SimpleNamespace(now=NOON)
    monkeypatch.setattr(evening_store, "time", SimpleNamespace(time=lambda: clock.now))
    return SimpleNamespace(read=kept.get, write=kept.__setitem__), clock


def test_wins_add_up_until_a_long_break(monkeypatch):
    store, clock = device(monkeypatch, json.loads(FORMAT_1))
    for hours, wins in ((5, 2), (5, 3), (7, 1)):
        clock.now += hours * HOUR
        evening_store.count(store, ANA_WINS)
        assert evening_store.recall(store).wins_of(PLAYERS) == [wins, 0]


@pytest.mark.parametrize("stored", [None, [], {"evening": 3}, {"evening": {}, "last_game": "x"}])
def test_a_damaged_evening_starts_afresh(monkeypatch, stored):
    store, _ = device(monkeypatch, stored)
    evening_store.count(store, ANA_WINS)
    assert store.read("evening") == json.loads(FORMAT_1)
