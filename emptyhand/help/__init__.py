"""Help: static pages in every language, whose pictures the engine plays out at build time."""

from pathlib import Path

from emptyhand import catalogue
from emptyhand.help import pages
from web.i18n import words


def files(root: Path) -> dict[str, str]:
    """Every page of Help, by its path in the site."""
    found: dict[str, str] = {}
    for code in catalogue.LANGUAGES:
        words.use(words.LoadedLanguage(code, catalogue.load(root, code)))
        found |= {f"help/{code}/{name}.html": html for name, html in pages.pages().items()}
    return found
