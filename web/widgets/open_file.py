"""`Open a game`: reads a record, or says what is wrong with it."""

import asyncio
import re

from pyodide.ffi import JsException

from game.errors import FormatError, IllegalMoveError
from game.match import Match
from game.record import MAX_BYTES, Record
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.i18n.words import say
from web.navigation import router

_MOVES_A_SLICE = 500
_PROGRESS_FILE = re.compile(rb'"about"\s*:\s*"empty-hand-progress"')


async def open_file(picker: Element) -> None:
    """Show the game in the file that was picked, or offer to bring in the progress in it."""
    if not picker.files.length:
        return
    file = picker.files.item(0)
    try:
        data = (await file.slice(0, MAX_BYTES + 1).arrayBuffer()).to_bytes()
    except JsException:
        refuse(say("opening.unreadable"))
        return
    finally:
        # Or picking the same file again would be no change.
        picker.value = ""
    if _PROGRESS_FILE.search(data.replace(b"\0", b"")):  # The zeros are those of UTF-16.
        await router.follow(("progress-file", file))
    elif record := await checked(data):
        await router.follow(("received-replay", record))


async def checked(data: bytes) -> Record | None:
    """The record in `data` if its moves are legal. Otherwise the player is told why not."""
    try:
        record = Record.loads(data)
    except FormatError as error:
        refuse(say(f"fault.{error.reason}", **error.values))
        return None
    return record if await check_moves(record) else None


async def check_moves(record: Record) -> bool:
    """Whether every move is legal. If not, the player is told which is not, and why."""
    match = Match(record._replace(moves=()))
    for number, move in enumerate(record.moves, 1):
        try:
            match.push(move)
        except IllegalMoveError as error:
            refuse(say("opening.illegal", number=number, move=move), say(f"refusal.{error.reason}"))
            return False
        if number % _MOVES_A_SLICE == 0:
            await asyncio.sleep(0)  # The page goes on drawing, and taking taps.
    return True


def refuse(*reasons: str) -> None:
    """Tell the player why a game cannot be opened."""
    dialog = Dialog(screen.showing, say("opening.refused"), "modal.notice")
    dialog.show(
        el("div", *(el("p", reason) for reason in reasons), role="alert"),
        el("div.actions", dialog.button(say("trouble.close"), dialog.close, "button.primary")),
    )
