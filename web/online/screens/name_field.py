"""`Your name`, on joining and in the lobby."""

from game.names import MAX_NAME, typed_name
from web.browser.dom import Element, el
from web.i18n.words import say


def name_field(value: str, label: str = "") -> Element:
    """`Your name`, or another's: a label, whose `control` is the textbox."""
    field = el(
        "input.field",
        type="text",
        value=value,
        autocomplete="nickname",
        autocapitalize="words",
        spellcheck="false",
        dir="auto",
        placeholder=say("online.name_hint", count=MAX_NAME),
    )
    return el("label.labelled", label or say("online.name"), field)


def name_fault(typed: str) -> str:
    """Why a name will not do; empty if it will."""
    name = typed_name(typed)
    if not name:
        return say("online.name_missing")
    return say("online.name_long", count=MAX_NAME) if len(typed.strip()) > MAX_NAME else ""
