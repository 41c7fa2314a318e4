"""The page's words, in English."""

from pathlib import Path

import pytest

from emptyhand import catalogue
from web import words


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def english(root):
    return catalogue.english(root)


@pytest.fixture(autouse=True)
def _speak_english(english):
    words.speak(words.Language("en", english))
