"""A short sentence with a player's name in it."""

from web.browser.dom import Child, el
from web.i18n.words import say


def headline(key: str, name: str, **values: object) -> list[Child]:
    """The name is an element of its own, so that the styles can keep it to one line."""
    before, blank, after = say(key, name="\0", **values).partition("\0")
    return [before, el("bdi", name) if blank else None, after]
