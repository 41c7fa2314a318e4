"""Unfinished games on this device, each under a key of its own."""

import os
import time
from contextlib import suppress

from js import window
from pyodide.ffi import JsException

from game.errors import FormatError
from web.browser import screen
from web.browser.dom import optional
from web.i18n.words import say
from web.storage import store
from web.storage.saved_game import LATEST_TIME, SAVES, SavedGame, as_save

PREFIX = SAVES
_THIS_TAB = store.PREFIX + "tab"


def read(key: str) -> SavedGame | None:
    """The save under `key`, or None if it cannot be read."""
    try:
        return as_save(store.read(key))
    except FormatError:
        return None


def newest_first() -> dict[str, SavedGame | None]:
    """Every save by its key, with those that cannot be read at the end."""
    found = {key: read(key) for key in store.keys(PREFIX)}
    age = {key: (-save.order, -save.saved) if save else (1, 0) for key, save in found.items()}
    return dict(sorted(found.items(), key=lambda entry: age[entry[0]]))


def find(seed_prefix: str) -> tuple[str, SavedGame] | None:
    """The newest save that counts among those whose seed begins so, with its key."""
    found = ((key, save) for key, save in newest_first().items() if save)
    return next((each for each in found if each[1].own_seed.startswith(seed_prefix)), None)


def to_continue() -> str | None:
    """The key of the game that this tab was playing, else of the newest."""
    keys = list(newest_first())
    with suppress(JsException, AttributeError):
        if (key := optional(window.sessionStorage.getItem(_THIS_TAB))) in keys:
            return str(key)
    return keys[0] if keys else None


class SaveSlot:
    """Where one game saves itself: under `key` if it was continued, else under a new one."""

    def __init__(self, key: str | None = None, *, counts: bool = True) -> None:
        continued = read(key) if key else None
        self.counts = continued.counts if continued else counts
        self.round_clock = continued.round_clock if continued else None
        """The time that was left in a timed round when the game was continued."""
        self._failing = False
        self._take(key or _new_key())

    def write(self, save: SavedGame) -> None:
        """Save the game, or tell the player, once, that it cannot be saved."""
        if self._is_anothers():
            # Another tab went on with this game. From here they are two games.
            self._take(_new_key())
        save = save._replace(saved=int(time.time() * 1000), order=self._order, counts=self.counts)
        saved = store.write(self._key, save._asdict())
        self._written = store.text(self._key)
        if not saved and not self._failing:
            screen.toast(say("saves.cannot"))
        self._failing = not saved

    @property
    def is_saved(self) -> bool:
        """Whether the last write worked."""
        return not self._failing

    def discard(self) -> None:
        """Forget a game that is over or given up."""
        if not self._is_anothers():
            store.remove(self._key)

    def _take(self, key: str) -> None:
        self._key, self._written = key, store.text(key)
        orders = (save.order for save in newest_first().values() if save)
        self._order: int = min(max(orders, default=0) + 1, LATEST_TIME)
        with suppress(JsException, AttributeError):
            window.sessionStorage.setItem(_THIS_TAB, key)

    def _is_anothers(self) -> bool:
        return store.text(self._key) not in (self._written, None)


def _new_key() -> str:
    return PREFIX + os.urandom(8).hex()
