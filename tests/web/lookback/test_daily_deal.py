"""The daily deal is one game for everyone."""

from random import Random

import pytest

from game.match import Match
from game.sensible import sensible_move
from game.table.host import Host
from game.table.local import LocalTable
from tests.positions import position
from web.local.bot_randomness import BotRandomness
from web.lookback import daily_deal

DAYS = ("2026-12-24", "2026-12-25", "2026-12-26")


def play(record, dice, haste):
    """The person always makes the sensible move, after a pause that `haste` chooses."""
    now, host = 0, Host(record, dice.rng, 0)
    table = LocalTable(host, now)
    while host.winner is None:
        view = host.scene(0, now).view
        dice.reach(view.decision)
        if view.turn == 0 and (host.deadline is None or host.deadline > now + 3000):
            move = sensible_move(list(view.legal), list(view.hand), view.after(0))
            now += haste.uniform(0, 3000)
            table.act(0, (move,), now)
        else:
            now = max(now, host.deadline) + haste.uniform(0, 5)
            table.tick(now)
    return host.record


def test_a_date_always_gives_the_same_cards_and_bots():
    record = daily_deal.deal("2026-12-25")
    assert [player.bot for player in record.players] == [None, "nana", "rocket", "sly"]
    assert " ".join(Match(record).hands[0]) == "R6 R6 R+2 Y7 Y+2 G3 Brev"
    assert len({daily_deal.deal(day).rules.preset for day in DAYS}) == 3


@pytest.mark.parametrize("day", DAYS)
def test_the_same_moves_get_the_same_answers(day):
    record = daily_deal.deal(day)
    first, second = (play(record, BotRandomness(record.seed), Random(haste)) for haste in (1, 2))
    assert first == second


def test_a_reload_does_not_change_the_dice():
    played, reloaded = BotRandomness("daily-2026-12-25"), BotRandomness("daily-2026-12-25")
    played.rng.random()
    for dice in (played, reloaded):
        dice.reach(9)
    assert played.rng.random() == reloaded.rng.random()


def test_any_other_seed_leaves_the_dice_to_chance():
    one, other = BotRandomness("9f2c"), BotRandomness("9f2c")
    for dice in (one, other):
        dice.reach(0)
    assert one.rng.random() != other.rng.random()


@pytest.mark.usefixtures("english")
def test_a_result_counts_turns_or_gives_the_place():
    won = position("last-card", "W R1 / B2 B3", "G5", "0 play W", "0 name R", "1 draw", "0 play R1")
    assert daily_deal.result(won) == "I won in 2 turns!"
    lost = position("last-card", "B8 B9 / R1 / B2", "R5", "1 play R1", turn=1)
    assert daily_deal.result(lost) == "Place 3 of 3, with 2 cards left."
