"""Whole games with mishaps. `python -m bench.simulated_games --replay SEED` tells one."""

import pytest

from tests.game.online.simulation import SimulatedGame


@pytest.mark.parametrize("seed", range(200))
def test_a_game_ends_with_all_agreed_nothing_confirmed_lost_and_nothing_hidden_sent(seed):
    assert SimulatedGame(seed).run()["games"] == 1


def test_a_seed_always_tells_the_same_story():
    first, second = [], []
    SimulatedGame(3, first.append).run()
    SimulatedGame(3, second.append).run()
    assert first == second
    assert any("over" in line for line in first)
