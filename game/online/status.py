"""What an online table answers with: texts to send, something to save, and what to show."""

from typing import Literal, NamedTuple

from game.online.protocol.lobby import Lobby, Reaction
from game.record import Record
from game.table.guest import Update

Ending = Literal["closed", "removed", "replaced", "left"]
Phase = Literal["outside", "lobby", "dealing", "playing", "over"]
Silence = Literal["brief", "long", "very_long"]
"""How long the host has gone unheard: under four seconds, under a minute, or more."""
TableTrouble = Literal["no_host", "no_majority", "full", "outdated", "host_outdated"]
"""
| trouble | meaning |
| --- | --- |
| `no_host` | The host has not been reached yet, or has gone silent. We keep trying. |
| `no_majority` | Too few are in touch to go on, or to choose a new host: see `waiting_for`. |
| `full` | Not even a watcher's place is free. We keep asking. |
| `outdated` | The host speaks a newer protocol. |
| `host_outdated` | The host speaks an older one. |
"""


class Verdict(NamedTuple):
    """What came of replaying a finished game against all that this browser was shown.

    | finding | meaning |
    | --- | --- |
    | `fair` | All agrees. |
    | `unmixed` | All agrees, but the cards were dealt without this player's randomness. |
    | `seed` | The seed revealed is not the one that the host committed to. |
    | `randomness` | The host put other randomness in place of this player's. |
    | `move` | Move number `move` is against the rules, or the game was not over after it. |
    | `hand` | After `move` moves this player was `shown` cards other than those `dealt`. |
    | `table` | After `move` moves something else on the table differed. |
    """

    finding: Literal["fair", "unmixed", "seed", "randomness", "move", "hand", "table"]
    move: int = 0
    shown: tuple[str, ...] = ()
    dealt: tuple[str, ...] = ()


class TableStatus(NamedTuple):
    """All that the screens around the table show."""

    phase: Phase
    """`outside` until the host has let us in; `over` once the seed is revealed."""
    ending: Ending | None
    """Why this browser is no longer at the table. It is final."""
    trouble: TableTrouble | None
    me: str
    name: str
    """The name that we asked for; empty until `Join`."""
    host: str
    lobby: Lobby | None
    seats: tuple[str, ...]
    """The key of the person or bot in each seat of the game on the table."""
    waiting_for: tuple[str, ...]
    """Names. Nobody who has left the table is among them, so there may be none."""
    can_hand_over: bool
    """We are the host, and enough players are here to choose another if we leave."""
    newer_peer: bool
    """Someone with a newer protocol wants to join: the host should take the new release."""
    verdict: Verdict | None
    record: Record | None
    """The finished game, seed included."""
    host_name: str = ""
    """Known as soon as the host is heard."""
    silence: Silence = "brief"
    can_start_over: bool = False
    """Too few are in touch for this game to go on, and we may begin a new one with them."""
    restarted: bool = False
    """The host became so by starting over, and has dealt no game yet."""
    own_seats: tuple[int, ...] = ()
    """This device's seats in that game. With none it watches; with several it is passed round."""
    has_vote: bool = False
    """This device holds a seat in that game, or dealt it."""

    @property
    def leader(self) -> str:
        """The device that runs the table: the host, or if it has no seat the first phone."""
        return self.lobby.leader(self.host) if self.lobby else self.host

    @property
    def leads(self) -> bool:
        """Whether this device may choose the game, and deal."""
        return self.me in (self.host, self.leader)

    @property
    def hosting(self) -> bool:
        """Whether this browser is the host."""
        return self.me == self.host


class Output(NamedTuple):
    """What to do now, in this order."""

    save: str | None
    """Replaces the table's save. Store it before sending: a vote must outlive a reload."""
    texts: list[tuple[str, str]]
    """Each for a peer."""
    urgent: set[str]
    """The peers for whom there is more than a heartbeat, which a relay need not carry at once."""
    status: TableStatus | None
    """The new status, if it has changed."""
    updates: list[Update]
    """Each is for the seat in its view. A shared device has one a seat, and a public one."""
    reactions: list[tuple[str, Reaction]]
    """Each with the key of the member who made it."""
