"""A harness for each parser: `seeds()` makes sound inputs, and `check(data)` must never raise."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).parents[1]
HARNESSES = ("records", "moves", "peers", "links", "saves")


def load(name: str) -> ModuleType:
    """Import a harness, with English for whatever the page would say."""
    from emptyhand import catalogue
    from web.i18n import words

    words.use(words.LoadedLanguage("en", catalogue.english(ROOT)))
    return import_module(f"fuzz.{name}")
