"""No bot sees a hidden card, and every bot's move is legal, under any options."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import BOTS, card_counting
from game.bots.arena import Arena
from game.bots.bot import finish
from game.bots.strongest import hint
from game.bots.wording import REASONS
from game.cards import by_rank
from game.players import BOT_NAMES
from tests.game.random_games import matches, play


def shuffle_hidden(match, seat, rng):
    """Deal out again, behind the table's back, every card that the seat cannot see."""
    round_ = match._round
    seen = (seat, match.view(seat).partner)
    places = [hand for other, hand in enumerate(round_.hands.cards) if other not in seen]
    places.append(round_.piles.draw)
    hidden = [card for place in places for card in place]
    rng.shuffle(hidden)
    for place in places:
        place[:] = [hidden.pop() for _ in place]
    for hand in round_.hands.cards:
        hand.sort(key=by_rank)
    round_.bluffed = not round_.bluffed


def choices(match):
    view = match.view(match.turn)
    return [bot.choose(view, Random(1)) for bot in BOTS.values()] + [finish(hint(view))]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(matches(), st.integers(0, 90))
def test_shuffling_the_hidden_cards_changes_no_choice(game, length):
    match, rng = game
    for _ in play(match, rng, length):
        pass
    if match.turn is not None:
        before = choices(match)
        shuffle_hidden(match, match.turn, rng)
        assert choices(match) == before


@settings(max_examples=12, deadline=None, derandomize=True)
@given(matches())
def test_every_choice_is_legal_whatever_the_others_have_done(game):
    match, rng = game
    for _ in play(match, rng, 70):
        if match.turn is not None:
            *moves, advice = choices(match)
            assert {choice.move for choice in moves} <= set(match.legal_moves(match.turn))
            assert advice.move == moves[list(BOTS).index("smart")].move
            assert advice.reason in REASONS


@settings(max_examples=10, deadline=None, derandomize=True)
@given(matches())
def test_a_hint_does_not_depend_on_what_was_asked_before(game):
    match, rng = game
    views = [match.view(match.turn) for _ in play(match, rng, 40) if match.turn is not None]
    in_order = [finish(hint(view)) for view in views]
    for view, advice in zip(views, in_order, strict=True):
        card_counting._latest.clear()
        assert finish(hint(view)) == advice


@settings(max_examples=30, deadline=None, derandomize=True)
@given(matches(), st.lists(st.sampled_from(BOT_NAMES), min_size=10, max_size=10))
def test_any_bots_finish_any_game(game, names):
    match, _ = game
    winner = Arena(match, [BOTS[name] for name in names[: len(match.hands)]], 0).play_game()
    assert match.hands[winner] == () or match.record.moves[-1].verb == "stop"


def test_a_record_can_name_every_bot():
    assert set(BOTS) == set(BOT_NAMES)
