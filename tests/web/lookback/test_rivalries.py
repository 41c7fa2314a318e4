"""Outcomes outlive their games, and add up to the records against rivals."""

import json
from pathlib import Path

from game.bots.bot import finish
from game.players import Player
from tests.web.lookback.games import Memory, played_out
from web.lookback import outcomes, rivalries
from web.lookback.outcomes import Outcome
from web.storage import history_store
from web.storage.history_store import keep, winners_of

ANA, BEN, CY = Player("Ana", face="cat"), Player("Ben"), Player("Cy")
YOU, NANA, SLY = Player(), Player(bot="nana"), Player(bot="sly")


def outcome(*seats, at=0, **more):
    players, places = zip(*seats, strict=True)
    return Outcome("clapout", at, players, places, **more)


def test_what_release_1_stored_gets_its_places():
    store = Memory(json.loads((Path(__file__).parent / "history-1.json").read_text()))
    found = finish(outcomes.oldest_first(store))
    assert [each.places for each in found.values()] == [(1, 2), (2, 1)]
    assert [each[1:] for each in rivalries.against_bots(found.values())] == [(1, 1)]


def test_an_outcome_outlives_its_game_and_keeps_the_owners_choices(monkeypatch):
    monkeypatch.setattr(history_store, "MOST_GAMES", 1)
    monkeypatch.setattr(outcomes, "MOST_OUTCOMES", 2)
    store, records = Memory(), [played_out(seed=seed) for seed in "abc"]
    for record in records:
        keep(store, record, 0)
        finish(outcomes.catch_up(store))
        outcomes.note_choices(store, record, 0, 3, 4)
        outcomes.note_choices(store, record, 1, 0, 9)
    found = finish(outcomes.oldest_first(store)).values()
    assert [(each.places.index(1), each.matched, each.choices) for each in found] == [
        (*winners_of(record), 3, 4) for record in records[1:]
    ]


def test_full_storage_still_shows_every_game():
    keep(store := Memory(), played_out(), 0)
    store.quota = 0
    assert len(finish(outcomes.oldest_first(store))) == 1


def test_the_record_against_bots_leaves_out_partners_and_games_that_do_not_count():
    games = [
        outcome((YOU, 2), (NANA, 3), (NANA, 1), (SLY, 4), seat=0, counted=True),
        outcome((YOU, 1), (SLY, 2), (NANA, 1), (SLY, 2), seat=0, counted=True),
        outcome((YOU, 1), (NANA, 2), seat=0),
    ]
    records = [(each.rival.player.bot, *each[1:]) for each in rivalries.against_bots(games)]
    assert records == [("sly", 2, 0), ("nana", 0, 1)]


def test_a_family_is_known_by_name_wherever_it_sits():
    games = {
        "1.a.x": outcome((ANA, 1), (BEN, 2), (SLY, 3)),
        "2.b.x": outcome((CY, 3), (BEN, 1), (Player("ANA", face="moon"), 2), at=2, seat=1),
        "3.b.y": outcome((CY, 1), (BEN, 2), (ANA, 3), at=3),  # Played on from a replay.
        "4.c.x": outcome((BEN, 1), (SLY, 2), at=4),
        "5.d.x": outcome((BEN, 2), (Player("Ana", face="fish"), 1), at=5),
    }
    ana, *others = rivalries.family(games)
    assert (ana.person.player, ana.played, ana.won) == (Player("Ana", face="fish"), 3, 2)
    records = [(each.rival.player.name, *each[1:]) for each in ana.rivalries]
    assert records == [("Ben", 2, 1), ("Cy", 1, 0)]
    assert [(each.person.player.name, each.won) for each in others] == [("Ben", 1), ("Cy", 0)]


def test_people_with_no_name_are_known_by_face():
    star, moon = Player(face="star"), Player(face="moon")
    games = {"1.a.x": outcome((star, 1), (moon, 2)), "2.b.x": outcome((moon, 2), (star, 1))}
    wins = [(each.person.player.face, each.won) for each in rivalries.family(games)]
    assert wins == [("star", 2), ("moon", 0)]
