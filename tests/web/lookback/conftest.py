"""A clock that moves on between two games."""

from itertools import count
from types import SimpleNamespace

import pytest

from web.storage import history_store


@pytest.fixture(autouse=True)
def _clock(monkeypatch):
    monkeypatch.setattr(history_store, "time", SimpleNamespace(time=count(1_800_000_000).__next__))
