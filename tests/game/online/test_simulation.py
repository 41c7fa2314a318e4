"""Whole games with mishaps. `python -m bench.simulated_games --replay SEED` tells one."""

import pytest

from tests.game.online.transport.simulation import simulated_game


@pytest.mark.parametrize("seed", range(200))
def test_a_game_ends_with_all_agreed_nothing_confirmed_lost_and_nothing_hidden_sent(seed):
    assert simulated_game(seed).run()["games"] == 1


@pytest.mark.parametrize("seed", [3, 5])
def test_a_seed_always_tells_the_same_story(seed):
    first, second = [], []
    simulated_game(seed, first.append).run()
    simulated_game(seed, second.append).run()
    assert first == second
    assert any("over" in line for line in first)
