"""Each test gets a network of its own."""

import pytest

from tests.table.online.network import Network


@pytest.fixture
def network():
    return Network()
