"""Merging a progress file loses nothing, and counts nothing twice."""

import pytest

from game.bots.bot import finish
from tests.web.lookback.games import Memory
from tests.web.transfer.devices import bring, device, exported, game, save_of
from web.lookback import finished_games, outcomes, win_counts
from web.storage import history_store
from web.storage.history_store import keep, winners_of


def figures(store):
    return win_counts.total(store, "last-card")[:2]


def expected(*seeds):
    return len(seeds), sum(winners_of(game(seed)) == (0,) for seed in seeds)


def rules(name, stacking):
    return {"name": name, "game": "last-card", "changes": {"stacking": stacking}}


def saved_moves(store):
    return sorted(len(store.read(key)["data"]["moves"]) for key in store.keys("save."))


def test_two_devices_end_with_all_that_either_had():
    one = device(1, 2, ladder={"stars": {"a": ["win"]}}, pace="quick", tips=["x"])
    other = device(3, 4, 5, ladder={"stars": {"a": ["fast"], "b": ["win"]}}, pace="relaxed")
    other.write("muted", True)
    one.write("puzzles", {"run": {}, "days": {"2026-12-01": 2}})
    other.write("puzzles", {"run": {}, "days": {"2026-12-01": 0, "2026-12-02": 1}})
    assert bring(one, exported(other)) == 0
    assert figures(one) == expected(1, 2, 3, 4, 5)
    assert len(finished_games.newest_first(one)) == len(outcomes.labels(one)) == 5
    assert one.read("ladder") == {"stars": {"a": ["fast", "win"], "b": ["win"]}}
    assert one.read("puzzles")["days"] == {"2026-12-01": 0, "2026-12-02": 1}
    assert (one.read("pace"), one.read("muted"), one.read("tips")) == ("quick", True, ["x"])


def test_twice_is_the_same_as_once():
    one = device(1, our_rules=[rules("Ours", "same")], tried=["a"])
    other = device(2, our_rules=[rules("Ours", "any")], tried=["b"])
    one.write("save.a", save_of(game(8), 2))
    other.write("save.a", save_of(game(9), 2))
    bring(one, text := exported(other))
    once = dict(one.texts)
    bring(one, text)
    assert one.texts == once
    assert [each["name"] for each in one.read("our-rules")] == ["Ours", "Ours 2"]
    assert saved_moves(one) == [2, 2]


def test_no_game_counts_twice_whichever_way_it_comes_back(monkeypatch):
    monkeypatch.setattr(history_store, "MOST_GAMES", 1)
    one, other, third = device(1, 2), device(3), device()
    old = exported(one)
    bring(other, old)
    keep(one, game(4), 0)
    keep(other, game(5), 0)
    keep(other, game(1), 0)  # A deal that has been played elsewhere.
    for source, target in ((other, third), (third, one), (one, other), (one, one)):
        bring(target, exported(source))
    bring(other, old)
    assert figures(one) == figures(other) == expected(1, 2, 3, 4, 5)


def test_a_file_brings_back_a_forgotten_or_cleared_history():
    wins = [seed for seed in range(20) if winners_of(game(seed)) == (0,)][:3]
    text, fresh = exported(before := device(*wins[:2])), Memory()
    bring(fresh, text)
    keep(fresh, game(wins[2]), 0)
    assert win_counts.total(fresh, "last-card")[:4] == (3, 3, 3, 3)
    finished_games.clear(before)
    assert (figures(before), outcomes.labels(before)) == ((0, 0), [])
    bring(before, text)
    assert figures(before) == (2, 2)


def test_an_online_game_of_both_devices_is_one_game_from_this_seat():
    one, other = Memory(), Memory()
    keep(one, record := game(1, "Ana", "Ben"), 0)
    keep(other, record, 1)
    other.texts = {key.replace("finished.0", "finished.1"): t for key, t in other.texts.items()}
    bring(one, exported(other))
    assert [each.seat for each in finish(outcomes.oldest_first(one)).values()] == [0]
    assert len(finished_games.newest_first(one)) == 1


@pytest.mark.parametrize(("here", "there", "kept"), [(1, 3, [3]), (3, 1, [3]), (2, 2, [2])])
def test_the_further_save_of_a_game_stays(here, there, kept):
    one, other = Memory(), Memory()
    one.write("save.a", save_of(game(1), here))
    other.write("save.a", save_of(game(1), there))
    bring(one, exported(other))
    assert saved_moves(one) == kept


def test_a_save_does_not_come_back_once_its_game_is_over():
    (other := Memory()).write("save.a", save_of(game(1), 2))
    bring(one := device(1), exported(other))
    assert saved_moves(one) == []


def test_full_storage_is_reported_and_a_second_try_completes_the_first():
    text, one = exported(device(2, 3, 4, ladder={"stars": {"a": ["win"]}})), device(1)
    own = dict(one.texts)
    one.quota = sum(map(len, own.values())) + 1500
    assert bring(one, text) > 0
    assert own.keys() <= one.texts.keys()
    assert one.read("ladder") == {"stars": {"a": ["win"]}}
    one.quota = 10**9
    assert bring(one, text) == 0
    assert (figures(one), len(finished_games.newest_first(one))) == (expected(1, 2, 3, 4), 4)


def test_what_a_newer_release_stored_is_not_written_over():
    one = Memory(newer := {"ladder": '{"format": 2, "value": 1}'})
    bring(one, exported(device(ladder={"stars": {"a": ["win"]}})))
    assert one.texts == newer
