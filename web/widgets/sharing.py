"""Sending a link or a text to someone, through the share sheet or the clipboard."""

from collections.abc import Awaitable, Callable
from typing import Literal

from js import location, navigator
from pyodide.ffi import JsException

from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, plain
from web.browser.scope import Scope
from web.i18n.words import say


def page_link(fragment: str, page: str = "") -> str:
    """The address of the front page, or of a `page` beside it."""
    folder, _, here = location.pathname.rpartition("/")
    path = f"{folder}/{page or ('' if here.startswith('join') else here)}"
    return f"{location.origin}{path}{fragment}"


def buttons(scope: Scope, field: Element, kind: Literal["url", "text"]) -> list[Element]:
    """`Share`, where there is a share sheet, and `Copy`, for what a read-only field holds.

    Safari allows both only during the tap, so they begin in its handler and not in a task.
    """

    def leave_it_to_the_player() -> None:
        field.focus()
        screen.toast(say("online.link.copy_yourself"))

    async def copied(copying: Awaitable[None]) -> None:
        try:
            await copying
        except JsException:  # The browsers inside chat apps refuse.
            leave_it_to_the_player()
        else:
            screen.toast(say("online.link.copied"))

    def copy() -> None:
        if hasattr(navigator, "clipboard"):
            scope.spawn(copied(navigator.clipboard.writeText(field.value)))
        else:
            leave_it_to_the_player()

    async def shared(sharing: Awaitable[None]) -> None:
        try:
            await sharing
        except JsException as error:
            # Closing the sheet counts as a failure too, and so does a second tap.
            if error.name == "NotAllowedError":
                copy()

    def share() -> None:
        scope.spawn(shared(navigator.share(plain({kind: field.value}))))

    scope.on(field, "focus", lambda _: field.select())
    ways = {"share": share, "copy": copy} if hasattr(navigator, "share") else {"copy": copy}
    made = [scope.button(say(f"online.link.{way}"), ways[way], data_icon=way) for way in ways]
    made[0].classList.add("primary")
    return made


def offer(scope: Scope, title: str, label: str, text: str, note: str | None = None) -> None:
    """Show `text` in a field named `label`, ready to send."""
    dialog = Dialog(scope, title, "modal.notice")
    field = el("textarea.field.outgoing", text, readonly=True, rows=4, aria_label=label)
    ways = buttons(dialog, field, "text")
    ways[0].autofocus = True
    close = dialog.button(say("trouble.close"), dialog.close, "button.quiet")
    dialog.show(field, el("p.note", note) if note else None, el("div.actions", *ways, close))


def beside_download(scope: Scope, text: Callable[[], str], kind: str = "button") -> Element:
    """A button that offers a file's text: downloads do nothing in the browsers inside some apps."""
    title, label, note = say("saves.as_text"), say("saves.text"), say("saves.paste")
    return scope.button(title, lambda: offer(scope, title, label, text(), note), kind)
