"""Finishes `index.html` at build time, so that Home and set-up need no Python."""

import re
from html import escape
from pathlib import Path

from emptyhand import catalogue
from emptyhand.site import setup_forms
from emptyhand.site.setup_forms import tag
from game.rules import PRESETS

SAID = re.compile(r'(?P<tag><[^<>]*\sdata-say="(?P<key>[^"]+)"[^<>]*>)\s*(?=</)')
NUMBER = re.compile(r'\sdata-number="(\d+)"')

FANS = {
    "color-clash": ("B+2", "Yrev", "R7"),
    "last-card": ("Rskip", "B4", "G1"),
    "clapout": ("G9", "R4", "B8"),
}


def fill(html: str, sentences: catalogue.Catalogue) -> str:
    """Write its sentence into each empty element that has `data-say`."""

    def said(found: re.Match[str]) -> str:
        sentence = str(sentences[found["key"]])
        if number := NUMBER.search(found["tag"]):
            sentence = sentence.format(number=number[1])
        return found["tag"] + escape(sentence)

    return SAID.sub(said, html)


def index(root: Path) -> str:
    """The front page of the checkout at `root`, in English."""
    html = (root / "index.html").read_text("utf-8")
    for name, part in {
        "languages": _languages(),
        "games": _games(),
        "forms": setup_forms.templates(),
    }.items():
        html = html.replace(f"<!-- {name} -->", part)
    return fill(html, catalogue.english(root))


def _languages() -> str:
    return "".join(
        tag("option", language.name, value=code, lang=code)
        for code, language in catalogue.LANGUAGES.items()
    )


def _games() -> str:
    return "".join(_game(game, first=index == 0) for index, game in enumerate(PRESETS))


def _game(game: str, *, first: bool) -> str:
    about = f"about-{game}"
    cards = (
        tag("span.card", "<i></i><b></b><i></i>", data_game=game, data_card=card)
        for card in FANS[game]
    )
    return tag(
        "label",
        tag(
            "input.cover",
            type="radio",
            name="game",
            value=game,
            checked=first,
            aria_describedby=about,
        ),
        tag("span.fan", *cards, aria_hidden="true"),
        tag("strong", data_say=f"home.names.{game}"),
    ) + tag("p", id=about, data_say=f"home.about.{game}")
