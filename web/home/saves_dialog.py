"""Going on with a saved game: `Continue`, the list of all of them, and one that cannot be read."""

import asyncio
from contextlib import suppress
from itertools import starmap

from game.errors import FormatError, IllegalMoveError
from game.match import Match
from game.record import as_record
from web.browser import screen
from web.browser.dialog import Dialog, confirm
from web.browser.dom import Element, el
from web.i18n.language import date_writer
from web.i18n.words import listing, say
from web.navigation import router
from web.storage import saves, store
from web.storage.saved_game import SavedGame
from web.widgets import sharing

RECENT = 10
"""So many saves stay when the player tidies up. None ever goes unasked."""


async def go_on(key: str | None) -> None:
    """Continue a saved game."""
    if key is None or store.text(key) is None:
        screen.go_home()
        screen.toast(say("saves.gone"))
    elif (save := saves.read(key)) is None:
        _explain_unreadable(key)
    else:
        try:
            await router.follow(("resume", key, save))
        except (FormatError, IllegalMoveError):
            _explain_unreadable(key)


def show_all() -> None:
    """List the saved games, to choose or delete one."""
    dialog = Dialog(screen.showing, say("saves.title"))
    when = date_writer(dateStyle="medium", timeStyle="short")
    saved, buttons = saves.newest_first(), dict[str, Element]()

    def entry(key: str, save: SavedGame | None) -> Element:
        title = say(f"home.names.{save.game}") if save else say("saves.unreadable")
        button = dialog.choice(title, lambda: screen.page.spawn(go_on(key)), "button.quiet.saved")
        buttons[key] = button
        if save:
            button.append(el("span.note", listing(save.names)), el("span.note", when(save.saved)))
        bin_ = dialog.icon_button("bin", say("saves.delete_one"), lambda: delete([key]))
        bin_.setAttribute("aria-description", button.textContent)
        return el("li", button, bin_)

    async def add_totals() -> None:
        for key, save in saved.items():
            if save and (scored := _scored(save)).totals:
                buttons[key].firstElementChild.replaceWith(*_totals(scored))
            await asyncio.sleep(0)

    def delete(keys: list[str]) -> None:
        count = len(keys)
        title, question = say("saves.delete_title"), say("saves.sure", count=count)
        no, yes = say("saves.keep", count=count), say("saves.delete_them")
        confirm(dialog, title, question, no, yes, lambda: _delete(keys))

    older = [key for key, save in saved.items() if save][RECENT:]
    tidying = dialog.button(say("saves.tidy", count=RECENT), lambda: delete(older), "link")
    entries = el("ul.actions.stacked", *starmap(entry, saved.items()), role="list")
    if saved:  # Or the scrolling box itself would take the focus.
        next(iter(buttons.values())).autofocus = True
    dialog.show(
        el("div.saves", entries, el("div.asides", tidying) if older else None),
        el("div.actions", dialog.button(say("trouble.close"), dialog.close)),
    )
    dialog.spawn(add_totals())


def _scored(save: SavedGame) -> SavedGame:
    """A local game's round and totals follow from its record. An online one has stored them."""
    with suppress(FormatError, IllegalMoveError):
        if save.kind == "local" and (record := as_record(save.data)).rules.target:
            return save.scored(Match(record).view())
    return save


def _totals(save: SavedGame) -> list[Element]:
    totals = (
        el("span", el("bdi", name), " ", el("b", str(total)), " ")
        for name, total in zip(save.names, save.totals, strict=False)
    )
    round_ = say("lookback.replay.round", number=save.round_number)
    return [el("span.note", round_), el("span.note.totals", *totals)]


def _delete(keys: list[str]) -> None:
    for key in keys:
        store.remove(key)
    screen.go_home()
    if store.keys(saves.PREFIX):
        show_all()


def _explain_unreadable(key: str) -> None:
    dialog = Dialog(screen.showing, say("saves.unreadable"), "modal.notice")
    text = store.text(key) or ""

    def delete() -> None:
        store.remove(key)
        screen.go_home()

    def download() -> None:
        screen.download("empty-hand-save.json", text)

    dialog.show(
        el("p", say("saves.kept")),
        el(
            "div.actions.stacked",
            dialog.button(say("saves.download"), download, "button.primary"),
            sharing.beside_download(dialog, lambda: text),
            dialog.button(say("saves.delete"), delete, "button.quiet"),
            dialog.button(say("trouble.close"), dialog.close, "button.quiet"),
        ),
    )
