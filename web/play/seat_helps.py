"""Starts the helps that are the screen's to give, for those of a device's seats that have them."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.players import SeatHelp
from game.table.guest import Update
from game.table.messages import Scene
from web.browser import assets
from web.browser.observers import Observers
from web.browser.scope import Scope


def helped(scene: Scene, people: Sequence[int], seat_help: SeatHelp) -> list[int]:
    return [seat for seat in people if seat_help in scene.players[seat].helps]


def has_large_cards(scene: Scene) -> bool:
    """Whether the hand on show is to be drawn large."""
    return scene.view.seat is not None and "large_cards" in scene.players[scene.view.seat].helps


async def read_aloud(
    scope: Scope, seats: Sequence[int], shown: Observers[[Update]], scene: Callable[[], Scene]
) -> None:
    """Speak to `seats` while `scope` lasts, from the scene that shows once the part has come."""
    with suppress(assets.Unavailable):
        await assets.load("audio")
        from web.play.read_aloud.reader import ReadAloud

        reader = ReadAloud(scope, seats)
        reader.see(Update(scene()))
        shown.watch(scope, reader.see)
