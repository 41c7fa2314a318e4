"""How long the table has waited for one person: for the phone to reach them, and for a move."""

from game.online.protocol.roster import Roster
from game.table.clock import Countdown
from game.table.messages import Overdue, Scene

PASSING_LIMIT = 20_000
NUDGE_AFTER = 30_000
BOT_AFTER = 60_000
NUDGE_GAP = 5000


class TurnWait:
    """Time counts from each decision, and not while all play stands still."""

    def __init__(self, roster: Roster) -> None:
        self.turn: int | None = None
        """The seat waited for, if a person plays it."""
        self.passing = False
        """Whether the clock waits for a phone to reach that seat."""
        self.overdue: Overdue | None = None
        self.nudges = 0
        self._shared = {seat: roster.seats[seat].device for seat in roster.sharing}
        self._moment: object = None
        self._time = Countdown()
        self._holders: dict[str, int] = {}
        self._nudges_from = 0.0
        self._next_mark: float | None = None

    @property
    def deadline(self) -> float | None:
        """When one of its answers will next change."""
        runs_out, mark = self._time.runs_out, self._next_mark
        return None if runs_out is None or mark is None else runs_out - BOT_AFTER + mark

    def pick_up(self, seat: int) -> None:
        """Note who has a shared phone."""
        if seat in self._shared:
            self._holders[self._shared[seat]] = seat

    def nudge(self, now: float) -> None:
        """Count a nudge, if one is in order."""
        if self.overdue and now >= self._nudges_from:
            self.nudges, self._nudges_from = self.nudges + 1, now + NUDGE_GAP

    def follow(self, scene: Scene, now: float, *, paused: bool) -> None:
        """Take the public scene, and the time."""
        view = scene.view
        turn = None if view.turn is None or scene.players[view.turn].bot else view.turn
        if view.turn is None:
            self._holders = {}  # A new round begins with a pass screen.
        if self._moment != (moment := (view.decision, turn)):
            self._moment, self.turn, self.nudges = moment, turn, 0
            self._time.set(None if turn is None else BOT_AFTER, now)
        self._time.run(now, running=not paused)
        left = self._time.left(now)
        # Rounded, so that a tick at the deadline is never a hair too early.
        waited = 0 if left is None else round(BOT_AFTER - left)
        self.passing = waited < PASSING_LIMIT and turn not in scene.away and self._lacks_phone(turn)
        marks = [PASSING_LIMIT] if self.passing else []
        self.overdue = None
        if scene.clock is None:
            marks += [NUDGE_AFTER, BOT_AFTER]
            if waited >= NUDGE_AFTER and not paused:
                self.overdue = "bot" if waited >= BOT_AFTER else "nudge"
        self._next_mark = next((mark for mark in marks if mark > waited), None)

    def _lacks_phone(self, seat: int | None) -> bool:
        if seat is None or seat not in self._shared:
            return False
        return self._holders.get(self._shared[seat]) != seat
