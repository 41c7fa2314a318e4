"""Bringing a progress file in: it is checked, shown, and merged once the player agrees."""

from typing import Any

from js import StorageEvent, window
from pyodide.ffi import JsException

from game.errors import FormatError
from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, fill
from web.browser.timing import sliced
from web.i18n.words import say
from web.looks import chosen
from web.navigation import router
from web.storage import store
from web.storage.history_store import GAMES, MOST_GAMES
from web.transfer import importing, progress_file, small_values
from web.transfer.contents import contents
from web.transfer.progress_file import MAX_BYTES, NotProgressError, ProgressFile

_KIND = "modal.notice.transfer"


async def open_picked(picker: Element) -> None:
    if picker.files.length:
        file, picker.value = picker.files.item(0), ""  # Or the same file again is no change.
        await open_file(file)


async def open_file(file: Any) -> None:
    """Take a `File` of the browser's."""
    if file.size > MAX_BYTES:
        _refuse(_too_large())
        return
    try:
        data = (await file.arrayBuffer()).to_bytes()
    except JsException:
        _refuse(say("opening.unreadable"))
    else:
        await _open(data)


def ask_for_text() -> None:
    dialog = Dialog(screen.showing, say("transfer.paste"), _KIND)
    field = el("textarea.field.outgoing", rows=4, autofocus=True, aria_label=say("transfer.text"))

    def go_on() -> None:
        screen.showing.spawn(_open(progress_file.from_message(field.value)))

    close = dialog.button(say("trouble.close"), dialog.close, "button.quiet")
    read = dialog.button(say("transfer.read"), go_on, "button.primary")
    dialog.show(el("p", say("transfer.paste_here")), field, el("div.actions", read, close))


def content_list(file: ProgressFile) -> Element:
    items = [say(f"transfer.holds.{kind}", count=count) for kind, count in contents(file).items()]
    items.append(say("transfer.holds.settings"))
    return el("ul.file-contents", *(el("li", item) for item in items), role="list")


async def _open(text: bytes | str) -> None:
    dialog = Dialog(screen.showing, say("transfer.bring"), _KIND)
    body = el("div.incoming-file", el("p.note", say("transfer.reading")), role="status")
    close = dialog.button(say("trouble.close"), dialog.close, "button.quiet")
    dialog.show(body, actions := el("div.actions", close))

    async def check() -> None:
        try:
            file = await sliced(progress_file.loads(text))
        except (FormatError, NotProgressError) as error:
            dialog.close()
            _refuse(*_explained(error))
            return
        fill(body, content_list(file), el("p", say("transfer.nothing_lost")))
        add = dialog.choice(say("transfer.add"), lambda: _merge(file), "button.primary")
        actions.prepend(add)
        add.focus()
        page_events.send("content-replaced")

    dialog.spawn(check())


def _merge(file: ProgressFile) -> None:
    async def merge() -> None:
        refused = await sliced(importing.merge(store, file))
        _take_up_changes()
        await router.follow(("history",))
        _report(refused)

    screen.go_home()
    waiting = Dialog(screen.showing, say("transfer.bring"), _KIND, escapable=False)
    waiting.show(el("p", say("transfer.adding"), role="status"))
    # The page's task, so that Back cannot leave half of a file behind.
    screen.page.spawn(merge())


def _take_up_changes() -> None:
    """Home and the settings follow what another tab stores, so they are told in the same way."""
    for key in small_values.MERGERS:
        window.dispatchEvent(StorageEvent.new("storage", key=store.PREFIX + key))
    page_events.send("our-rules-changed")
    chosen.apply()


def _report(refused: int) -> None:
    if refused:
        _tell(say("transfer.no_room"), say("transfer.full"))
    elif len(store.keys(GAMES)) > MOST_GAMES:
        _tell(say("transfer.done"), say("transfer.many", count=MOST_GAMES))
    else:
        screen.toast(say("transfer.done"))


def _explained(error: FormatError | NotProgressError) -> list[str]:
    if isinstance(error, NotProgressError):
        return [say("transfer.wrong_kind")]
    if error.reason == "too_large":
        return [_too_large()]
    cause = say(f"fault.{error.reason}", **error.values)
    return (
        [cause] if error.reason in ("newer_format", "empty") else [say("transfer.damaged"), cause]
    )


def _too_large() -> str:
    return say("transfer.too_large", megabytes=MAX_BYTES // 1_000_000)


def _refuse(*reasons: str) -> None:
    _tell(say("transfer.refused"), *reasons, say("transfer.unchanged"))


def _tell(title: str, *sentences: str) -> None:
    dialog = Dialog(screen.showing, title, _KIND)
    dialog.show(
        el("div.incoming-file", *(el("p", sentence) for sentence in sentences), role="alert"),
        el("div.actions", dialog.button(say("trouble.close"), dialog.close, "button.primary")),
    )
