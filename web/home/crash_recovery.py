"""After Python itself has died and the page has been loaded again: the game that was in play."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from game.record import as_record
from web.browser import assets, screen
from web.home import saves_dialog
from web.play.device import Device
from web.storage import saves
from web.storage.saved_game import SavedGame
from web.widgets import crash_dialog


async def offer(online_record: Callable[[str], Awaitable[str | None]]) -> None:
    """Offer to go on from this tab's save, and its record."""
    key = saves.to_continue()
    if key and (save := saves.read(key)):
        record = None
        with suppress(ValueError, assets.Unavailable):  # Going on will say what is wrong.
            record = await online_record(str(save.data)) if save.kind == "online" else _local(save)
        crash_dialog.show(
            crash_dialog.CrashRecovery(
                lambda: screen.page.spawn(saves_dialog.go_on(key)), lambda: record
            )
        )


def _local(save: SavedGame) -> str:
    record = as_record(save.data)
    return record.dumps(secrets=not Device.of(record).shared)
