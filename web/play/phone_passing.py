"""Has a shared phone passed on when the turn reaches another person."""

from game.table.messages import Scene
from web.browser import screen
from web.browser.scope import Action, Scope
from web.play.device import Device
from web.play.menu import Menu
from web.play.pass_screen import PassScreen
from web.storage import settings
from web.table.blocking_dialogs import Send
from web.table.table import Table

_LAST_LOOK_SECONDS = 0.9
"""How long a person sees their card land, before the pass screen."""
_DRAWN_LOOK_SECONDS = 1.6
"""A drawn card has to be found in the hand, and read."""


class PhonePassing:
    """Calls `changed` when the phone has been put down or picked up."""

    def __init__(
        self, scope: Scope, table: Table, phone: Device, menu: Menu, shout: Send, changed: Action
    ) -> None:
        self._scope, self._table, self._phone, self._menu = scope, table, phone, menu
        self._shout, self._changed = shout, changed
        self._screen: PassScreen | None = None
        self._last_look: Scope | None = None
        self.wanted_by: int | None = None
        """The person who is waiting for the phone."""
        if phone.shared:
            table.turn_to(phone.speaker)

    def follow(self, scene: Scene) -> None:
        """Take a watcher's scene."""
        seat = self._phone.wanted_by(scene.view)
        if seat is not None and scene.players[seat].bot:
            seat = None  # Online, a bot plays for someone who has stepped away.
        self.wanted_by = seat
        if self._screen and self._screen.seat != seat:
            self._close()
        if self._screen:
            self._screen.tell(scene)
        elif seat is not None and not screen.is_held():
            self._pass_on(scene, seat)

    def _pass_on(self, scene: Scene, seat: int) -> None:
        holder = self._phone.holder
        if scene.pause == "idle":
            return  # The table is asking whether anyone is there.
        if holder is None:
            self._screen = PassScreen(self._scope, scene, seat, self._phone, self._shout)
            self._table.make_way(self._screen, seat)
            self._screen.open(scene, self._menu, lambda: self._pick_up(seat))
        elif self._last_look is None:
            latest = scene.view.history[-1]
            drew = (latest.kind, latest.seat) == ("drew", holder)
            seconds = _DRAWN_LOOK_SECONDS if drew else _LAST_LOOK_SECONDS
            self._last_look = self._scope.after(settings.paced(seconds), self._put_down)

    def _put_down(self) -> None:
        self._last_look = None
        if self.wanted_by is not None:
            self._phone.put_down()
            self._changed()

    def _pick_up(self, seat: int) -> None:
        self._phone.hand_to(seat)
        self._close()
        self._changed()

    def _close(self) -> None:
        if self._screen:
            self._screen.close()
        self._screen = None
