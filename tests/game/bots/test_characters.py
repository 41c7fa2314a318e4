"""Each bot plays, claps and catches as the rules describe it."""

from collections import Counter
from random import Random

import pytest

from bench.bot_styles import habits
from game import Match, Rules
from game.bots import BOTS
from game.bots.reflexes import Reflexes
from game.cli.arena import Contest
from tests.positions import position

FORGETS = {"easy": 0.3, "smart": 0, "nana": 0.3, "chaos": 0.1, "rocket": 0, "sly": 0, "sensible": 0}
CATCHES = {"easy": 0, "smart": 1, "nana": 0, "chaos": 0.5, "rocket": 1, "sly": 0.5, "sensible": 0}
ROLLS = 2000


def rate(name, acts):
    rng = Random(0)
    return sum(bool(acts(Reflexes(BOTS[name], rng))) for _ in range(ROLLS)) / ROLLS


def about(share):
    return pytest.approx(share, abs=0.03 if 0 < share < 1 else 0)


@pytest.mark.parametrize("name", BOTS)
def test_it_forgets_its_call_and_its_clap_as_often_as_the_rules_say(name):
    calling = Match(position("color-clash", "R1 R2 / B1 B2", "R8")).view(0)
    clapping = Match(position("clapout", "R1 R2 / B1 B2", "R8", "0 play R1")).view(0)
    remembers = about(1 - FORGETS[name])
    assert rate(name, lambda bot: len(bot.with_call(calling, calling.legal[0])) == 2) == remembers
    assert rate(name, lambda bot: bot.chances_taken(clapping)) == remembers


@pytest.mark.parametrize("name", BOTS)
def test_it_catches_with_one_roll_and_only_once_the_window_has_closed(name):
    match = Match(position("clapout", "R1 R2 / R3 B2 B3 / G1 G2", "R8", "0 play R1"))
    still_open = match.view(2)
    match.push("1 play R3")
    closed = match.view(2)
    assert rate(name, lambda bot: bot.chances_taken(still_open)) == 0
    twice = rate(name, lambda bot: bot.chances_taken(closed) or bot.chances_taken(closed))
    assert twice == about(CATCHES[name])


def test_the_characters_differ_as_described():
    seen = habits(games=30)
    nana, rocket, chaos, easy = (seen[name] for name in ("nana", "rocket", "chaos", "easy"))
    assert nana["attacks"] < 0.15 < easy["attacks"] < 0.75 < rocket["attacks"]
    assert nana["bluffs"] == nana["challenges"] == rocket["bluffs"] == 0
    for habit in ("reverses", "swaps", "bluffs"):
        assert chaos[habit] > 0.6 > max(nana[habit], rocket[habit], easy[habit])
    assert BOTS["rocket"].pace < BOTS["chaos"].pace < BOTS["nana"].pace


def test_easy_plays_each_card_that_fits_equally_often():
    view, rng = Match(position("last-card", "R1 G8 W B2 / B1", "R8")).view(0), Random(0)
    played = Counter(BOTS["easy"].choose(view, rng).move.card for _ in range(ROLLS))
    assert {card: count / ROLLS for card, count in played.items()} == dict.fromkeys(
        ("R1", "G8", "W"), about(1 / 3)
    )


def test_sensible_plays_as_the_clock_does():
    rules = Rules.of("color-clash", elements=True, seven_zero=True, challenge=True)
    timed, played = (Match.new(rules._replace(remove_after=0), 3, "clock") for _ in range(2))
    reflexes = Reflexes(BOTS["sensible"], Random(0))
    while (seat := timed.turn) is not None:
        timed.push(f"{seat} timeout")
        while (played.hands, played.turn, played.awaiting) != (
            timed.hands,
            timed.turn,
            timed.awaiting,
        ):
            view = played.view(seat)
            for move in reflexes.with_call(view, BOTS["sensible"].choose(view, Random(0)).move):
                played.push(move)
    assert played.winner == timed.winner


@pytest.mark.parametrize(
    ("preset", "wins", "moves"),
    [("color-clash", 11, 2075), ("last-card", 8, 1615), ("clapout", 11, 2190)],
)
def test_the_baselines_never_change(preset, wins, moves):
    rules = Rules.of(preset, challenge=True, seven_zero=True, jump_in=True)
    games = list(map(Contest(rules, ("easy", "sensible", "easy"), "pinned").play, range(30)))
    assert sum(winner == 1 for winner, _ in games) == wins
    assert sum(length for _, length in games) == moves


@pytest.mark.parametrize("name", ["chaos", "nana", "rocket", "smart", "sensible"])
def test_it_names_a_suit_that_it_holds(name):
    view, rng = Match(position("last-card", "W B3 / R1 R2", "R8", "0 play W")).view(0), Random(0)
    assert {BOTS[name].choose(view, rng).move.suit for _ in range(50)} == {"B"}
