"""One `Guest` for each view that a device is sent."""

from collections.abc import Sequence

from game.online.commands import Play
from game.table.guest import Guest, Update
from game.table.messages import Intent, Refusal, Scene


class DeviceGuests:
    """The last of the scenes is the main one: a device's only view, or else the public one."""

    def __init__(self, scenes: Sequence[Scene], now: float) -> None:
        self._guests = {scene.view.seat: Guest(scene, now) for scene in scenes}
        self._main = self._guests[scenes[-1].view.seat]

    @property
    def seats(self) -> list[int | None]:
        """Whose views there are."""
        return list(self._guests)

    def scene(self, now: float, seat: int | None = None) -> Scene:
        """Return the scene of one of the device's seats, or else the main one."""
        return self._guest(seat).scene(now)

    def hear(self, scenes: Sequence[Scene], now: float) -> list[Update]:
        """Take the next scenes."""
        return [self._guest(scene.view.seat).hear(scene, now) for scene in scenes]

    def refuse(self, refusal: Refusal, now: float) -> Update:
        """Tell a refusal to whoever made the move."""
        return self._guest(refusal.move.seat).hear(refusal, now)

    def intend(self, play: Play, now: float) -> Intent:
        """Return the message for a person's moves."""
        guest = self._guest(play.moves[0].seat if play.moves else None)
        return guest.intend(play.moves, now - play.ago, saves_only=play.saves_only)

    def _guest(self, seat: int | None) -> Guest:
        return self._guests.get(seat, self._main)
