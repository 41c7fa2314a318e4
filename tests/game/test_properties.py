"""What holds in every game, whatever the options and the moves."""

import json
from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings

from bench.guessed_round import guessed_round
from game import IllegalMoveError, Match, Record
from game.cards import DECK, by_rank
from game.legal import legal_moves
from game.replay import state, steps
from game.wording import REFUSALS
from tests.game.random_games import every_choice, matches, play, random_move


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def everything(match):
    piles = match._round.piles
    return state(match), match.view(), match.record, tuple(piles.draw), tuple(piles.discard)


@seeded(150)
@given(matches())
def test_no_card_is_lost_or_doubled(game):
    match, rng = game
    deck = Counter(DECK)
    for _ in play(match, rng, 250):
        piles = match._round.piles
        assert Counter(sum(match.hands, (*piles.draw, *piles.discard))) == deck
        assert match.view().discards() == piles.discard


@seeded(50)
@given(matches())
def test_legal_and_the_gate_agree_and_a_refusal_changes_nothing(game):
    match, rng = game
    choices = every_choice(len(match.hands))
    for _ in play(match, rng, 120):
        if rng.random() > 0.1:
            continue
        legal, before = match.legal_moves(), everything(match)
        assert len(set(legal)) == len(legal)
        for move in choices:
            if move in legal:
                deepcopy(match).push(move)
                continue
            with pytest.raises(IllegalMoveError) as refusal:
                match.push(move)
            assert refusal.value.reason in REFUSALS
        assert everything(match) == before


@seeded(150)
@given(matches())
def test_every_game_can_end(game):
    match, rng = game
    for _ in play(match, rng, 20_000):
        assert bool(match.legal_moves()) == (match.turn is not None)
    assert match.awaiting == "over"
    assert match.view().standings()[0][:2] == (1, match.winner)


@seeded(80)
@given(matches())
def test_a_record_replays_to_the_same_states(game):
    match, rng = game
    states = [state(match) for _ in play(match, rng, 250)]
    record = Record.loads(match.record.dumps())
    assert [state(step) for step in steps(record)] == states
    assert everything(Match(record)) == everything(match)


def with_hidden_cards_shuffled(match, seat, rng):
    twin = deepcopy(match)
    round_ = twin._round
    seen = (seat, match.view(seat).partner)
    others = [hand for other, hand in enumerate(round_.hands.cards) if other not in seen]
    hidden = [card for cards in (*others, round_.piles.draw) for card in cards]
    rng.shuffle(hidden)
    for cards in (*others, round_.piles.draw):
        cards[:] = [hidden.pop() for _ in cards]
    for hand in others:
        hand.sort(key=by_rank)
    if round_.drawn and round_.turn not in seen:
        round_.drawn = rng.choice(round_.hands.cards[round_.turn])
    round_.bluffed = not round_.bluffed
    round_.takings += 1
    twin._origin = twin._origin._replace(seed="another")
    return twin


def public_events_and_own_cards(match, seat):
    view = match.view(seat)
    return view.history, view.hand, view.partner_hand, view.drawn, view.awaiting, view.turn


@seeded(60)
@given(matches())
def test_the_same_public_events_and_own_cards_give_the_same_bytes(game):
    match, rng = game
    seat = rng.choice([None, *range(len(match.hands))])
    twin = None
    for _ in range(120):
        if match.turn is None:
            return
        same = twin and public_events_and_own_cards(twin, seat)
        if same != public_events_and_own_cards(match, seat):
            twin = with_hidden_cards_shuffled(match, seat, rng)
        assert json.dumps(twin.view(seat)) == json.dumps(match.view(seat))
        move = random_move(match, rng)
        match.push(move)
        try:
            twin.push(move)
        except IllegalMoveError:
            twin = None


@seeded(60)
@given(matches())
def test_a_copy_and_a_right_guess_play_on_like_the_round(game):
    match, rng = game
    for _ in play(match, rng, 100):
        if match.turn is None:
            return
        round_, before = match._round, everything(match)
        view = match.view(match.turn)
        guess = guessed_round(view, match.hands, round_.piles.draw, bluffed=round_.bluffed)
        guess.takings = round_.takings
        copy, move = round_.copy(), rng.choice(view.legal)
        assert legal_moves(guess, match.turn) == list(view.legal)
        for twin in (guess, copy):
            twin.apply(move)
        assert everything(match) == before
        if all(event.kind != "reshuffled" for event in copy.history):
            assert (guess.history, guess.hands.cards) == (copy.history, copy.hands.cards)
