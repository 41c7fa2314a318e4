"""Shares of the secret."""

from itertools import combinations

import pytest

from game.online.protocol.secret_sharing import rebuild, secret_for, share_of
from tests.game.online.fake_network import FakeKeys


@pytest.mark.parametrize("people", range(1, 7))
def test_every_majority_rebuilds_the_secret_and_no_minority_does(people):
    secret, majority = secret_for(str(people), FakeKeys("Ana")), people // 2 + 1
    shares = {seat: share_of(secret, seat, majority) for seat in range(people)}
    for size in range(1, people + 1):
        for group in combinations(shares.items(), size):
            assert (rebuild(dict(group)) == secret) == (size >= majority)
