"""English for the sentences, and a clock that moves on between two games."""

from itertools import count
from types import SimpleNamespace

import pytest

from emptyhand import catalogue
from tests.paths import ROOT
from web.i18n import words
from web.storage import history_store


@pytest.fixture(autouse=True)
def _clock(monkeypatch):
    monkeypatch.setattr(history_store, "time", SimpleNamespace(time=count(1_800_000_000).__next__))


@pytest.fixture
def english(monkeypatch):
    sentences = catalogue.english(ROOT)
    monkeypatch.setattr(words, "_language", words.SpokenLanguage("en", sentences))
