"""What this device keeps of one table: the key to its seat, the save, and which tab has it."""

import os
import re
import time
from hashlib import sha256

from js import window

from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import Lobby
from game.online.save import TableSave
from game.table.messages import Scene
from web.browser import screen
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online.invite_link import InviteLink
from web.storage import store
from web.storage.saved_game import LATEST_TIME, SavedGame
from web.storage.saves import PREFIX, SaveSlot
from web.table.display_names import player_name

KEPT = 12
"""Beyond so many, the table visited longest ago is forgotten."""
_TABLE, _CLAIM = "online.table.", "online.claim."
_SECRET = re.compile("[0-9a-f]{64}")


def new_secret() -> str:
    """A key for one table only, so that nobody can follow a player from table to table."""
    return os.urandom(32).hex()


class TableStore:
    """Making one takes the table over from any other tab."""

    def __init__(self, invitation: Invitation, secret: str | None = None) -> None:
        self._name = sha256(invitation.secret.encode()).hexdigest()[:16]
        _claim(self._name)
        self._claim_text = store.text(_CLAIM + self._name)
        match store.read(_TABLE + self._name):
            case {"secret": str(kept), "save": str(save), **rest} if _SECRET.fullmatch(kept):
                self.secret, self.save, self._rest = kept, save, rest
            case _:
                self.secret, self.save, self._rest = secret or new_secret(), "", {}
        self._slot = SaveSlot(f"{PREFIX}online-{self._name}")
        self._listed: SavedGame | None = None
        self._failing = False

    @property
    def is_ours(self) -> bool:
        """Whether no other tab has opened the table since."""
        return store.text(_CLAIM + self._name) in (self._claim_text, None)

    @property
    def code_number(self) -> int:
        """How many table codes have been used up."""
        number = self._rest.get("codes")
        return number if isinstance(number, int) else 0

    def change_code(self) -> None:
        self._rest["codes"] = self.code_number + 1
        self.keep(self.save)

    def on_taken(self, scope: Scope, action: Action) -> None:
        scope.on(window, "storage", lambda _: self.is_ours or action())

    def set_aside(self) -> None:
        """Keep what is stored beside the saves to come, and say that it cannot be read."""
        if text := store.text(_TABLE + self._name):
            self._rest = {"unreadable": text}
            screen.toast(say("online.unreadable"))

    def keep(self, save: str) -> None:
        """Store the table's save, or tell the player, once, that it cannot be."""
        if not self.is_ours:
            return
        self.save = save
        kept = store.write(_TABLE + self._name, {"secret": self.secret, "save": save} | self._rest)
        if not kept and not self._failing:
            screen.toast(say("online.cannot_save"))
        self._failing = not kept

    def offer(self, address: InviteLink, lobby: Lobby, scene: Scene | None) -> None:
        """Offer the table under `Continue`."""
        names = [member.name for member in lobby.members if not member.bot]
        entry = SavedGame("online", lobby.rules.preset, names, address.fragment)
        if scene and scene.view.rules.target:
            names = [player_name(scene.players, seat) for seat in range(len(scene.players))]
            entry = entry._replace(names=names).scored(scene.view)
        if entry != self._listed and self.is_ours and not self._failing:
            self._listed = entry
            self._slot.write(entry)

    def withdraw(self) -> None:
        """Take the table off `Continue`. The link still leads to it."""
        if self.is_ours:
            self._slot.discard()


def public_record(link: str) -> str | None:
    """The stored game of the table that a link leads to, without its seed."""
    address = InviteLink.parse(link)
    game = TableSave.loads(TableStore(address.invitation).save).game if address else None
    return game.record("").dumps(secrets=False) if game else None


def _claim(name: str) -> None:
    """Make a table the one visited last, though the clock was put back, and forget the oldest."""

    def visited(key: str) -> float:
        when = store.read(key)
        return when if isinstance(when, float) and when < LATEST_TIME else 0

    claims = sorted(store.keys(_CLAIM), key=visited, reverse=True)
    for key in [key for key in claims if key != _CLAIM + name][KEPT - 1 :]:
        old = key.removeprefix(_CLAIM)
        for kept in (key, _TABLE + old, f"{PREFIX}online-{old}"):
            store.remove(kept)
    store.write(_CLAIM + name, max([time.time(), *(visited(key) + 1 for key in claims)]))
