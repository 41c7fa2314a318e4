"""The daily deal is one game for everyone."""

from itertools import pairwise
from random import Random

import pytest

from game.bots.bot import finish
from game.match import Match
from game.moves import SHOUTS
from game.sensible import sensible_move
from game.table.host import Host
from game.table.local import LocalTable
from tests.positions import position
from web.local.bot_randomness import BotRandomness
from web.lookback import daily_deal
from web.lookback.daily_deal import DailyScore

DAYS = ("2026-12-24", "2026-12-25", "2026-12-26")


def sensibly(view):
    return (sensible_move(list(view.legal), list(view.hand), view.after(0)),)


def play(record, dice, haste, choose=sensibly):
    """The person makes each move after a pause that `haste` chooses."""
    now, host = 0, Host(record, dice.rng, 0)
    table = LocalTable(host, now)
    while host.winner is None:
        view = host.scene(0, now).view
        dice.reach(view.decision)
        if view.turn == 0 and (host.deadline is None or host.deadline > now + 3000):
            now += haste.uniform(0, 3000)
            table.act(0, choose(view), now)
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


def test_a_score_has_the_place_the_cards_left_and_the_turns():
    won = position("last-card", "W R1 / B2 B3", "G5", "0 play W", "0 name R", "1 draw", "0 play R1")
    assert daily_deal.score(won) == DailyScore(place=1, cards=0, turns=2)
    lost = position("last-card", "B8 B9 / R1 / B2", "R5", "1 play R1", turn=1)
    assert daily_deal.score(lost) == DailyScore(place=3, cards=2, turns=0)


def test_scores_rank_by_place_then_by_turns_for_a_win_and_by_cards_for_a_loss():
    best_first = [
        DailyScore(*each) for each in ((1, 0, 9), (1, 0, 12), (2, 1, 30), (2, 5, 3), (3, 1, 1))
    ]
    assert all(one.rank < other.rank for one, other in pairwise(best_first))


@pytest.mark.parametrize("day", DAYS)
def test_par_is_the_same_every_time_and_smart_never_forgets_or_runs_out_of_time(day):
    record = finish(daily_deal.par_game(day))
    assert record == finish(daily_deal.par_game(day))
    assert record._replace(moves=()) == daily_deal.deal(day)
    mine = [event for event in Match(record).view().history if event.seat == 0]
    assert not [e for e in mine if e.kind == "timed_out" or e.cause in ("no_call", "caught")]


@pytest.mark.parametrize("day", [day for day in DAYS if not daily_deal.deal(day).rules.elements])
def test_whoever_makes_smarts_moves_gets_par(day):
    par = finish(daily_deal.par_game(day))
    moves = (move for move in par.moves if move.seat == 0)

    def as_smart_did(_view):
        move = next(moves)
        return (move, next(moves)) if move.verb in SHOUTS else (move,)

    record = daily_deal.deal(day)
    assert play(record, BotRandomness(record.seed), Random(3), as_smart_did) == par
