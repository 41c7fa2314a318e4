"""The awards of `Results` are true."""

from random import Random

import pytest

from game import Match, Player, Record, Rules
from game.bots import BOTS
from game.bots.arena import Arena
from tests.positions import played
from web.i18n.words import say
from web.table.summary.awards import Award, awards

MAYHEM = {"stacking": "any", "seven_zero": True, "jump_in": True, "challenge": True}


def finished(preset, seats, seed, **rules):
    players = (Player(bot="easy"),) * seats
    match = Match(Record(Rules.of(preset, big_table=True, **rules), players, str(seed)))
    Arena(match, [BOTS["easy"]] * seats, Random(seed).randrange(99)).play_round()
    return match


def sizes_held(record, seat):
    match = Match(record._replace(moves=()))
    yield len(match.hands[seat])
    for move in record.moves:
        match.push(move)
        yield len(match.hands[seat])


@pytest.mark.parametrize("rules", [{}, MAYHEM, {"teams": True}], ids=["usual", "mayhem", "teams"])
@pytest.mark.parametrize("preset", ["color-clash", "last-card", "clapout"])
def test_a_whole_game_earns_two_or_three_that_its_moves_bear_out(preset, rules):
    for seed in range(6):
        match = finished(preset, (4, 10)[seed % 2] if rules else 2 + seed, seed, **rules)
        given = awards(match.view())
        assert 2 <= len(given) == len({award.kind for award in given}) <= 3
        for kind, seat, amount in given:
            assert say(f"results.award.{kind}.name")
            assert say(f"results.award.{kind}.fact", count=amount)
            cards = [move.card for move in match.record.moves if move.seat == seat and move.card]
            counts = {
                "plays": len(cards),
                "wilds": sum(card.suit is None for card in cards),
                "skips": sum(card.face == "skip" for card in cards),
                "reverses": sum(card.face == "rev" for card in cards),
            }
            assert counts.get(kind, amount) == amount
            if kind == "comeback":
                assert seat == match.winner
                assert amount in sizes_held(match.record, seat)


def test_the_biggest_stack_goes_to_whoever_topped_it_and_the_others_are_shared_out():
    moves = ("0 play R+2", "1 play B+2", "2 draw", "0 play B1")
    match = played("color-clash", "R+2 B1 / B+2 G1 G2 / G3 G4", *moves, stacking="same")
    assert awards(match.view()) == [
        Award("stack", 1, 4),
        Award("draws", 2, 4),
        Award("plays", 0, 2),
    ]


def test_one_draw_card_is_no_stack():
    match = played("color-clash", "R+2 R1 / G1 G2", "0 play R+2", "1 draw", "0 play R1")
    assert "stack" not in [award.kind for award in awards(match.view())]
