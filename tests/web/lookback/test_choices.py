"""Counting the choices that matched the strongest bot's."""

from game.bots.bot import finish
from game.bots.strongest import best_move
from game.match import Match
from game.rules import PRESETS
from tests.positions import position
from tests.web.lookback.games import played_out
from web.lookback.choices import Review, review


def test_the_only_card_that_fits_is_no_choice():
    record = position("last-card", "R1 G2 G3 / B2 B3", "R5", "0 play R1", draw="Y1")
    assert finish(review(record, 0)) == Review(0, 0, None)


def test_drawing_in_place_of_going_out_is_the_worst_miss():
    record = position("last-card", "R1 / B2 B3", "R5", "0 draw", draw="Y1 Y2")
    matched, choices, worst = finish(review(record, 0))
    assert (matched, choices, str(worst.made), str(worst.better)) == (0, 1, "0 draw", "0 play R1")
    assert finish(review(record, 1)).choices == 0


def test_the_strongest_bot_matches_every_time_and_chance_does_not():
    match = Match.new(PRESETS["last-card"].rules, 2, "1")
    while match.turn is not None:
        match.push(finish(best_move(match.view(match.turn))))
    strongest = finish(review(match.record, 0))
    assert (strongest.matched, strongest.worst) == (strongest.choices, None)
    assert strongest.choices > 0
    chance = finish(review(played_out("last-card", "0"), 0))
    assert chance.matched < chance.choices
    assert chance.worst.made != chance.worst.better
