"""The page's words, in English."""

import pytest

from emptyhand import catalogue
from tests.paths import ROOT
from web.i18n import words


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def english(root):
    return catalogue.english(root)


@pytest.fixture(autouse=True)
def _speak_english(english):
    words.use(words.LoadedLanguage("en", english))
