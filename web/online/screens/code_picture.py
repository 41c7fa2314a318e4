"""The picture that an asker and a host compare."""

from game.online.table_code.exchange import Picture
from web.browser.dom import Element, el
from web.i18n.words import listing, say


def code_picture(picture: Picture) -> Element:
    named = listing(say(f"online.code.shapes.{shape}") for shape in picture)
    tiles = (el("span", data_shape=shape) for shape in picture)
    label = say("online.code.picture", shapes=named)
    return el("div.code-picture", *tiles, role="img", aria_label=label)
