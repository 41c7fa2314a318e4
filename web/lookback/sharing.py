"""The dialog that hands a replay's link, or a day's result, to someone else."""

from web import sending
from web.dialog import Dialog
from web.dom import el
from web.scope import Scope
from web.words import say


def offer(scope: Scope, title: str, label: str, text: str, note: str | None = None) -> None:
    """Show `text` in a field named `label`, ready to send."""
    dialog = Dialog(scope, title, "sheet.notice")
    field = el("textarea.field.outgoing", text, readonly=True, rows=4, aria_label=label)
    ways = sending.buttons(dialog, field, "text")
    ways[0].autofocus = True
    close = dialog.button(say("trouble.close"), dialog.close, "button.quiet")
    dialog.show(field, el("p.note", note) if note else None, el("div.actions", *ways, close))
