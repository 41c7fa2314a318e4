"""Writes HTML, and reads a page into a tree that the build can change."""

from html import escape
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder, tostring

VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr"}


def tag(selector: str, /, *children: str, **attributes: object) -> str:
    """Markup for an element, written as for `web.browser.dom.el`. Children are markup too."""
    name, *classes = selector.split(".")
    written = "".join(
        f" {keyword.rstrip('_').replace('_', '-')}"
        + ("" if value is True else f'="{escape(str(value))}"')
        for keyword, value in {"class": " ".join(classes) or None, **attributes}.items()
        if value is not None and value is not False
    )
    return f"<{name}{written}>" + ("" if name in VOID else f"{''.join(children)}</{name}>")


def parse(html: str) -> Element:
    """The `<html>` element of a page in which every element that needs an end tag has one."""
    parser = _Parser()
    parser.feed(html)
    return parser.tree.close()


def write(page: Element) -> bytes:
    return f"<!doctype html>\n{tostring(page, 'unicode', method='html')}\n".encode()


def head(page: Element) -> Element:
    return next(page.iter("head"))


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tree.start(tag, {name: value or "" for name, value in attrs})
        if tag in VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID:
            self.tree.end(tag)

    def handle_data(self, data: str) -> None:
        self.tree.data(data)
