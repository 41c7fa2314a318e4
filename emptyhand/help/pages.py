"""Help's contents page, and the document around each page."""

from html import escape

from emptyhand.catalogue import LANGUAGES
from emptyhand.help import games, pictures
from emptyhand.help.pictures import text
from emptyhand.help.topics import TOPICS
from emptyhand.site.home_page import FANS
from emptyhand.site.markup import tag
from game.rules import PRESETS
from web.i18n.words import language, say

HOME = "../../index.html"  # Some hosts, such as itch.io, serve no page for a folder.
SHEETS = (
    "web/styles/tokens.css",
    "web/styles/base.css",
    "web/styles/cards.css",
    "web/styles/card-faces.css",
    "web/styles/avatars.css",
    "web/styles/avatars/art.css",
    "web/styles/help.css",
    "web/styles/help-pictures.css",
)
DOCUMENT = """<!doctype html>
<html lang="{language}" data-game="{game}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>{title} · Empty Hand</title>
<link rel="icon" href="web/art/icon.svg">
{sheets}
</head>
<body>{body}</body>
</html>
"""


def pages() -> dict[str, str]:
    """Every page in the language being spoken, by name."""
    parts = {"index": ("learn.help", _contents())}
    parts |= {game: (f"home.names.{game}", games.page(game)) for game in PRESETS}
    parts |= {topic: (f"help.topics.{topic}", write()) for topic, write in TOPICS.items()}
    return {name: _document(name, say(title), body) for name, (title, body) in parts.items()}


def _contents() -> list[str]:
    topics = (
        tag("a", text("span", f"help.topics.{topic}"), href=f"{topic}.html", data_topic=topic)
        for topic in TOPICS
    )
    return [
        text("p.lead", "help.intro"),
        tag("div.game-links", *map(_game_link, PRESETS)),
        tag("a.button.primary.leaves", text("span", "learn.take"), href=f"{HOME}#first-game"),
        tag("div.topics", *topics),
    ]


def _game_link(game: str) -> str:
    return tag(
        "a",
        tag("span", pictures.cards(game, " ".join(FANS[game])), aria_hidden="true"),
        tag("span", text("strong", f"home.names.{game}"), text("span", f"home.about.{game}")),
        href=f"{game}.html",
        data_game=game,
    )


def _document(name: str, title: str, parts: list[str]) -> str:
    """What has the class `leaves` leads out of Help, and is left out at the table."""
    if name == "index":
        back = tag("a.button.icon.leaves", href=HOME, data_icon="back", aria_label=say("help.home"))
    else:
        back = tag("a.button.icon", href="index.html", data_icon="back", aria_label=say("help.all"))
    header = tag("header", back, tag("h1", escape(title), tabindex=-1))
    languages = (
        tag(
            "a.link",
            other.name,
            href=f"../{code}/{name}.html",
            lang=code,
            aria_current="page" if code == language() else None,
        )
        for code, other in LANGUAGES.items()
    )
    footer = tag(
        "footer.leaves",
        tag("nav", *languages, aria_label=say("help.languages")),
        tag("a.link", text("span", "help.licences"), href="../../licences.txt"),
    )
    return DOCUMENT.format(
        language=language(),
        game=name if name in PRESETS else "clapout",
        title=escape(title),
        sheets="".join(tag("link", rel="stylesheet", href=sheet) for sheet in SHEETS),
        body=tag("main", tag("article.help", header, *parts, footer)),
    )
