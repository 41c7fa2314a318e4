"""Each test gets a network of its own."""

import pytest

from tests.game.online.fake_network import FakeNetwork


@pytest.fixture
def network():
    return FakeNetwork()
