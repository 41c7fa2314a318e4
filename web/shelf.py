"""Going on with a saved game: `Continue`, the list of all of them, and one that cannot be read."""

from collections.abc import Awaitable, Callable
from itertools import starmap
from typing import TypeAlias

from game.errors import FormatError, IllegalMoveError
from web import saves, screen, storage
from web.dialog import Dialog
from web.dom import Element, el
from web.language import date_writer
from web.save import Save
from web.words import listing, say

RECENT = 10
"""So many saves stay when the player tidies up. None ever goes unasked."""

Resume: TypeAlias = Callable[[str, Save], Awaitable[None]]
"""Goes on with the save under a key, or raises one of the engine's errors."""


async def go_on(key: str | None, resume: Resume) -> None:
    """Continue a saved game."""
    if key is None or storage.text(key) is None:
        screen.go_home()
        screen.toast(say("saves.gone"))
    elif (save := saves.read(key)) is None:
        _explain_unreadable(key)
    else:
        try:
            await resume(key, save)
        except (FormatError, IllegalMoveError):
            _explain_unreadable(key)


def show_all(resume: Resume) -> None:
    """List the saved games, to choose one from."""
    dialog = Dialog(screen.showing, say("saves.title"))
    when = date_writer(dateStyle="medium", timeStyle="short")

    def entry(key: str, save: Save | None) -> Element:
        def choose() -> None:
            dialog.close()
            screen.page.spawn(go_on(key, resume))

        if save is None:
            return dialog.button(say("saves.unreadable"), choose, "button.quiet.saved")
        button = dialog.button(say(f"home.names.{save.game}"), choose, "button.quiet.saved")
        button.append(el("span.note", listing(save.names)), el("span.note", when(save.saved)))
        return button

    def tidy() -> None:
        dialog.close()
        _ask_to_delete(older)

    saved = saves.newest_first()
    older = [key for key, save in saved.items() if save][RECENT:]
    tidying = dialog.button(say("saves.tidy", count=RECENT), tidy, "link")
    entries = el("div.actions.stacked", *starmap(entry, saved.items()))
    if saved:  # Or the scrolling box itself would take the focus.
        entries.firstElementChild.autofocus = True
    dialog.show(
        el("div.saves", entries, el("div.asides", tidying) if older else None),
        el("div.actions", dialog.button(say("trouble.close"), dialog.close)),
    )


def _ask_to_delete(keys: list[str]) -> None:
    dialog = Dialog(screen.showing, say("saves.title"), "sheet.notice")

    def delete() -> None:
        for key in keys:
            storage.remove(key)
        dialog.close()

    dialog.show(
        el("p", say("saves.sure", count=len(keys))),
        el(
            "div.actions.stacked",
            dialog.button(say("lookback.history.cancel"), dialog.close, "button.primary"),
            dialog.button(say("saves.delete_them"), delete, "button.danger"),
        ),
    )


def _explain_unreadable(key: str) -> None:
    dialog = Dialog(screen.showing, say("saves.unreadable"), "sheet.notice")
    text = storage.text(key) or ""

    def delete() -> None:
        storage.remove(key)
        dialog.close()
        screen.go_home()

    def download() -> None:
        screen.download("empty-hand-save.json", text)

    dialog.show(
        el("p", say("saves.kept")),
        el(
            "div.actions.stacked",
            dialog.button(say("saves.download"), download, "button.primary"),
            dialog.button(say("saves.delete"), delete, "button.quiet"),
            dialog.button(say("trouble.close"), dialog.close, "button.quiet"),
        ),
    )
