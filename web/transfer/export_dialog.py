"""`Keep your progress`: sends the progress file out, and lets one be picked or pasted."""

import time
from collections.abc import Awaitable

from js import File, navigator
from pyodide.ffi import JsException

from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, fill, plain
from web.browser.timing import sliced
from web.i18n.words import say
from web.storage import store
from web.transfer import exporting, import_dialog
from web.transfer.contents import contents
from web.widgets import sharing


def show() -> None:
    dialog = Dialog(screen.showing, say("transfer.title"), "modal.notice.transfer")
    outgoing = el("div.outgoing-file", el("p.note", say("transfer.packing")), aria_busy=True)
    picker = el("input.cover", type="file")
    dialog.on(picker, "change", lambda _: screen.showing.spawn(import_dialog.open_picked(picker)))
    paste = dialog.button(say("transfer.paste"), import_dialog.ask_for_text, "button.quiet")
    dialog.show(
        el("p", say("transfer.why"), tabindex=-1, autofocus=True),
        outgoing,
        el("h3", say("transfer.bring")),
        el("div.actions", el("label.button.quiet", say("transfer.open"), picker), paste),
        dialog.button(say("trouble.close"), dialog.close, "link"),
    )
    dialog.spawn(_offer(dialog, outgoing))


async def _offer(dialog: Dialog, outgoing: Element) -> None:
    """The file is made ahead, since Safari shares only during the tap."""
    file, left_out = await sliced(exporting.gather(store))
    text, name = file.dumps(), time.strftime("empty-hand-progress-%Y-%m-%d")

    def download() -> None:
        screen.download(f"{name}.json", text)

    def as_text() -> None:
        title, label = say("saves.as_text"), say("transfer.text")
        sharing.offer(dialog, title, label, text, say("transfer.how_to_paste"))

    async def shared(sharing_it: Awaitable[None]) -> None:
        try:
            await sharing_it
        except JsException as error:  # Closing the sheet counts as a failure too.
            if error.name == "NotAllowedError":
                as_text()

    def share() -> None:
        dialog.spawn(shared(navigator.share(attachment)))

    # Chromium shares no file that is called .json.
    attachment = plain({"files": [File.new(plain([text]), f"{name}.txt", type="text/plain")]})
    can_share = hasattr(navigator, "canShare") and navigator.canShare(attachment)
    ways = el(
        "div.actions",
        dialog.button(say("transfer.download"), download, "button.primary", data_icon="download"),
        dialog.button(say("online.link.share"), share, data_icon="share") if can_share else None,
        dialog.button(say("saves.as_text"), as_text),
    )
    note = el("p.note", say("transfer.left_out", count=left_out)) if left_out else None
    fill(outgoing, import_dialog.content_list(file) if contents(file) else None, note, ways)
    outgoing.removeAttribute("aria-busy")
