"""The keyboard: which key is which, and the list of them."""

from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.table.display_names import KEYS

STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


def pressed(event: DomEvent) -> str | None:
    """The key meant for the table, with letters in lower case; None if it is for something else."""
    if event.ctrlKey or event.metaKey or event.altKey or screen.dialogs:
        return None
    key, code = str(event.key), str(event.code)
    if event.repeat and not key.startswith("Arrow"):
        # A held Space would otherwise go on to press whatever is focused next.
        if key in (" ", "Enter"):
            event.preventDefault()
        return None
    # Some layouts need Shift for digits, and some have no Latin letters.
    if code.startswith("Digit") or (code.startswith("Key") and not key.isascii()):
        key = code[-1]
    return key.lower() if len(key) == 1 else key


def show_keys(scope: Scope) -> None:
    """Open the list of keys."""
    rows = []
    for key in KEYS:
        rows += [
            el("dt", el("kbd", say(f"table.keycap.{key}"))),
            el("dd", say(f"table.keys.{key}")),
        ]
    dialog = Dialog(scope, say("table.key_list"))
    dialog.show(el("dl.key-list", *rows), dialog.button(say("table.close"), dialog.close))
