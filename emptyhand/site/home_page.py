"""Finishes `index.html` at build time, so that Home and set-up need no Python."""

from pathlib import Path

from emptyhand import catalogue
from emptyhand.site import setup_forms
from emptyhand.site.markup import tag
from game.rules import PRESETS

FANS = {
    "color-clash": ("B+2", "Yrev", "R7"),
    "last-card": ("Rskip", "B4", "G1"),
    "clapout": ("G9", "R4", "B8"),
}
EASIEST = "last-card"


def index(root: Path) -> str:
    """The front page of the checkout at `root`, with its lists and forms."""
    html = (root / "index.html").read_text("utf-8")
    for name, part in {
        "languages": _languages(),
        "games": _games(),
        "forms": setup_forms.templates(),
    }.items():
        html = html.replace(f"<!-- {name} -->", part)
    return html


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
    easiest = game == EASIEST
    radio = tag(
        "input.cover",
        type="radio",
        name="game",
        value=game,
        checked=first,
        aria_describedby=f"easiest {about}" if easiest else about,
    )
    # Hidden from the radio's name, which is fixed, and read as part of its description.
    ribbon = tag("span.easiest", id="easiest", data_say="home.easiest", aria_hidden="true")
    return tag(
        "label",
        radio,
        tag("span.fan", *cards, aria_hidden="true"),
        tag("strong", data_say=f"home.names.{game}"),
        ribbon if easiest else "",
    ) + tag(
        "p",
        tag("span", data_say=f"home.about.{game}"),
        tag("span.seats", data_say="home.seats", data_number=PRESETS[game].max_seats),
        id=about,
    )
