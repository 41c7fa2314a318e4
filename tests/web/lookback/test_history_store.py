"""Finished games are kept once and within bounds, and their wins outlive them."""

import json
from pathlib import Path

import pytest

from game.match import Match
from game.moves import Move
from game.players import Player
from tests.positions import position
from tests.web.lookback.games import Memory, played_out
from web.lookback import finished_games
from web.storage import history_store
from web.storage.history_store import keep, read_tally


def quick(seed, *, won=True):
    move = "0 play R1" if won else "1 play R2"
    return position("last-card", "R1 / R2", "R5", move, turn=int(not won))._replace(seed=str(seed))


def games_in(store):
    return [finished_games.read(store, key) for key in finished_games.newest_first(store)]


def figures(store, game="last-card"):
    return read_tally(store, game)[:4]


def test_a_game_is_kept_and_counted_once():
    store, record = Memory(), played_out()
    winner = Match(record).winner
    for _ in range(3):
        keep(store, record, winner)
    assert [(game.record, game.seat, game.winner) for game in games_in(store)] == [
        (record, winner, winner)
    ]
    assert figures(store, "clapout") == (1, 1, 1, 1)
    assert figures(store, "last-card") == (0, 0, 0, 0)


def test_wins_and_streaks_outlive_the_games(monkeypatch):
    monkeypatch.setattr(history_store, "MOST_GAMES", 2)
    store = Memory()
    for seed, result in enumerate("wwwlww"):
        keep(store, quick(seed, won=result == "w"), 0)
    assert [game.record.seed for game in games_in(store)] == ["5", "4"]
    assert figures(store) == (6, 5, 2, 3)


def test_long_games_are_bounded_by_their_size(monkeypatch):
    monkeypatch.setattr(history_store, "MOST_CHARACTERS", 2000)
    store = Memory()
    for seed in range(10):
        keep(store, quick(seed), 0)
    assert 1000 < sum(len(store.text(key)) for key in finished_games.newest_first(store)) <= 2000
    assert games_in(store)[0].record.seed == "9"


def test_a_deal_played_again_is_kept_but_not_counted():
    store, start = Memory(), ("last-card", "R1 / R2", "R5")
    lost = position(*start, "0 draw", "1 play R2")
    keep(store, lost, 0)
    keep(store, position(*start, "0 play R1"), 0)
    assert [game.counted for game in games_in(store)] == [False, True]
    assert figures(store) == (1, 0, 0, 0)
    assert finished_games.first_attempt(store, position(*start)) == lost


def test_a_game_with_no_seat_of_ones_own_is_kept_but_not_counted():
    keep(store := Memory(), quick(0), None)
    assert (len(games_in(store)), figures(store)) == (1, (0, 0, 0, 0))


@pytest.mark.parametrize("moves", [(), (Move.parse("0 play B9"),)])
def test_an_unfinished_or_false_record_is_not_kept(moves):
    keep(store := Memory(), quick(0)._replace(moves=moves), 0)
    assert store.texts == {}


def test_in_full_storage_the_oldest_game_gives_way():
    store = Memory()
    for seed in range(3):
        keep(store, quick(seed), 0)
    store.quota = sum(map(len, store.texts.values())) + 50
    keep(store, quick(3), 0)
    assert [game.record.seed for game in games_in(store)] == ["3", "2", "1"]
    assert figures(store) == (4, 4, 4, 4)


def test_what_a_newer_release_wrote_is_left_alone():
    newer = dict.fromkeys(["tally.last-card", "finished.0.a.b"], '{"format": 2, "value": 1}')
    keep(store := Memory(newer), quick(0), 0)
    assert store.texts.items() > newer.items()
    assert [game and game.winner for game in games_in(store)] == [0, None]


def test_the_first_format_is_read_and_known_again():
    store = Memory(json.loads(Path(__file__).with_name("history-1.json").read_text()))
    before = dict(store.texts)
    lost, won = games_in(store)
    assert (won.record, won.seat, won.winner, lost.winner) == (quick(0), 0, 0, 1)
    assert figures(store) == (2, 1, 0, 1)
    keep(store, quick(0), 0)
    assert store.texts == before


@pytest.mark.parametrize("moves", [(), (Move.parse("0 play B9"),)])
def test_a_kept_game_whose_moves_are_damaged_is_no_first_attempt(moves):
    store, record = Memory(), quick("daily-2026-12-25")
    keep(store, record, 0)
    assert finished_games.first_attempt(store, record) == record
    [key] = finished_games.newest_first(store)
    store.write(key, store.read(key) | {"record": record._replace(moves=moves).dumps()})
    assert finished_games.first_attempt(store, record) is None


def test_a_huge_game_pushes_out_only_the_huge_game_before_it():
    store = Memory()
    for seed in range(3):
        keep(store, quick(seed), 0)
    for seed in ("huge", "later"):
        record = quick(seed)
        keep(store, record._replace(players=(Player("x" * 500_001), Player())), 0)
        keep(store, quick(f"after {seed}"), 0)
    sizes = [len(store.text(key)) for key in store.keys(history_store.GAMES)]
    assert [size > 500_000 for size in sizes] == [False] * 4 + [True, False]


def test_no_game_gives_way_for_one_that_still_would_not_fit():
    keep(store := Memory(quota=900), quick(0), 0)
    keep(store, played_out(), 0)
    assert [game.record for game in games_in(store)] == [quick(0)]


def test_a_clock_put_back_does_not_make_the_newest_game_the_oldest(monkeypatch):
    monkeypatch.setattr(history_store, "MOST_GAMES", 2)
    store = Memory()
    for seed, now in enumerate((1_900_000_000, 1_900_000_001, 1_800_000_000)):
        monkeypatch.setattr(history_store.time, "time", lambda now=now: now)
        keep(store, quick(seed), 0)
    assert [(game.record.seed, game.at) for game in games_in(store)] == [
        ("2", 1_800_000_000_000),
        ("1", 1_900_000_001_000),
    ]


@pytest.mark.parametrize("text", ["{}", '{"format": 1, "value": {"played": []}}'])
def test_a_damaged_tally_starts_afresh(text):
    keep(store := Memory({"tally.last-card": text}), quick(0), 0)
    assert figures(store) == (1, 1, 1, 1)


def test_a_game_played_on_does_not_count_or_spend_the_players_own_try():
    keep(store := Memory(), quick(0), 0, counts=False)
    assert figures(store) == (0, 0, 0, 0)
    assert (
        finished_games.first_attempt(store, quick(0)),
        finished_games.was_tried(store, quick(0)),
    ) == (None, False)
    keep(store, quick(0), 0)
    assert ([game.counted for game in games_in(store)], figures(store)) == ([True], (1, 1, 1, 1))


def test_clearing_history_gives_no_fresh_try():
    store = Memory({"tried": '{"format": 1, "value": 7}'})
    keep(store, quick(0), 0)
    finished_games.note_try(store, quick(1))
    finished_games.clear(store)
    assert (games_in(store), figures(store)) == ([], (0, 0, 0, 0))
    assert [finished_games.was_tried(store, quick(seed)) for seed in range(3)] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(("seat", "won"), [(0, 1), (1, 0), (2, 1), (3, 0)])
def test_a_teams_win_counts_for_both_partners(seat, won):
    store = Memory()
    keep(
        store,
        position("last-card", "B9 / B1 / R2 / B3", "R5", "2 play R2", turn=2, teams=True),
        seat,
    )
    assert figures(store) == (1, won, won, won)
    assert [(game.winner, game.partner) for game in games_in(store)] == [(2, 0)]


def test_a_partner_who_left_does_not_share_the_win():
    store, moves = Memory(), ("0 leave", "2 play R2")
    keep(store, position("last-card", "B9 / B1 / R2 / B3", "R5", *moves, turn=2, teams=True), 0)
    assert figures(store) == (1, 0, 0, 0)
