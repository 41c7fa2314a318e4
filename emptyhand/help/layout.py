"""The blocks that Help's pages are made of."""

from emptyhand.help.pictures import text
from emptyhand.site.markup import tag


def section(level: str, title: str, *parts: str) -> str:
    """A panel under a heading, whose key is `title`."""
    return tag("section.panel", text(level, title), *parts)


def entries(*items: str) -> str:
    return tag("ul.entries", *items)


def entry(picture: str, name: str, *lines: str) -> str:
    """A picture, with a name and an explanation beside it."""
    return tag("li", picture, tag("div", tag("strong", name), *lines))


def link(topic: str) -> str:
    return tag("a.link", text("span", f"help.topics.{topic}"), href=f"{topic}.html")
