"""A short sentence with a player's name in it, or a pair's."""

import re

from web.browser.dom import Child, el
from web.i18n.words import say


def headline(key: str, name: str, other: str = "", **values: object) -> list[Child]:
    """Each name is an element of its own, so that the styles can keep it to one line."""
    names = {"\0": name, "\1": other}
    parts = re.split("([\0\1])", say(key, name="\0", other="\1", **values))
    return [el("bdi", names[part]) if part in names else part for part in parts]
