"""Runs a host and its guests on the page's timers."""

from collections.abc import Callable, Mapping

from game.bots import Bot
from game.moves import Move
from game.record import Record
from game.table.host import Host
from game.table.local import LocalTable, Updates
from game.table.messages import Hold, Scene
from web.browser.scope import Scope
from web.browser.timing import milliseconds
from web.local.bot_randomness import BotRandomness
from web.storage import settings


class HostRunner:
    """Passes all that the guests are told to `hear`."""

    def __init__(
        self,
        scope: Scope,
        record: Record,
        bots: Mapping[int, Bot],
        hear: Callable[[Updates], None],
    ) -> None:
        self._dice = BotRandomness(record.seed)
        self.host = Host(record, self._dice.rng, milliseconds(), bots)
        self._follow_pace()
        self._table = LocalTable(self.host, milliseconds())
        self._dice.reach(self.scene(None).view.decision)
        self._hear = hear
        self._timer = Scope(scope)
        settings.pace.watch(scope, self._follow_pace)
        self._wind()

    def scene(self, seat: int | None) -> Scene:
        """The table as a person sees it; with None, as someone who holds no cards."""
        return self._table.guests[seat].scene(milliseconds())

    def act(self, seat: int, moves: tuple[Move, ...]) -> None:
        self._pass_on(self._table.act(seat, moves, milliseconds()))

    def hear_clap(self, seat: int, onset: float) -> None:
        """Save a seat by a clap that began at `onset`, in seconds."""
        clap = (Move(seat, "clap"),)
        self._pass_on(self._table.act(seat, clap, milliseconds(), onset=1000 * onset))

    def hold(self, what: Hold | None) -> None:
        self._pass_on(self._table.hold(what, milliseconds()))

    def _tick(self) -> None:
        self._pass_on(self._table.tick(milliseconds()))

    def _pass_on(self, updates: Updates) -> None:
        self._wind()
        if updates:
            self._dice.reach(self.scene(None).view.decision)
            self._hear(updates)

    def _wind(self) -> None:
        self._timer.clear()
        self._timer.at(self.host.deadline, self._tick)

    def _follow_pace(self) -> None:
        self.host.pace = settings.paced(1)
