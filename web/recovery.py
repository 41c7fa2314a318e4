"""After Python itself has died and the page has been loaded again: the game that was in play."""

from contextlib import suppress

from game.record import as_record
from web import assets, saves, screen, shelf, trouble
from web.local.phone import Phone
from web.save import Save


async def offer(resume: shelf.Resume) -> None:
    """Offer to go on from this tab's save, and its record."""
    key = saves.to_continue()
    if key and (save := saves.read(key)):
        record = None
        with suppress(ValueError, assets.Unavailable):  # Going on will say what is wrong.
            record = await _online(save) if save.kind == "online" else _local(save)
        trouble.apologise(
            trouble.Rescue(lambda: screen.page.spawn(shelf.go_on(key, resume)), lambda: record)
        )


def _local(save: Save) -> str:
    record = as_record(save.data)
    return record.dumps(secrets=not Phone(record).shared)


async def _online(save: Save) -> str | None:
    await assets.load("online")
    from game.online.save import TableSave
    from web.online.address import Address
    from web.online.place import Place

    address = Address.parse(str(save.data))
    game = TableSave.loads(Place(address.invitation).save).game if address else None
    return game.record("").dumps(secrets=False) if game else None
