"""After Python itself has died and the page has been loaded again: the game that was in play."""

from contextlib import suppress

from game.record import as_record
from web.browser import assets, screen
from web.home import saves_dialog
from web.play.device import Device
from web.storage import saves
from web.storage.saved_game import SavedGame
from web.widgets import crash_dialog


async def offer() -> None:
    """Offer to go on from this tab's save, and its record."""
    key = saves.to_continue()
    if key and (save := saves.read(key)):
        record = None
        with suppress(ValueError, assets.Unavailable):  # Going on will say what is wrong.
            record = await _online(save) if save.kind == "online" else _local(save)
        crash_dialog.apologise(
            crash_dialog.CrashRecovery(
                lambda: screen.page.spawn(saves_dialog.go_on(key)), lambda: record
            )
        )


def _local(save: SavedGame) -> str:
    record = as_record(save.data)
    return record.dumps(secrets=not Device.of(record).shared)


async def _online(save: SavedGame) -> str | None:
    await assets.load("online")
    from game.online.save import TableSave
    from web.online.invite_link import InviteLink
    from web.online.table_store import TableStore

    address = InviteLink.parse(str(save.data))
    game = TableSave.loads(TableStore(address.invitation).save).game if address else None
    return game.record("").dumps(secrets=False) if game else None
