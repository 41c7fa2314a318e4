"""A guest: one seat's end of the link. It keeps the scene, and stamps what its person does."""

from typing import NamedTuple

from game.events import Event
from game.moves import SHOUTS, Move
from game.table.messages import Intent, Refusal, Scene


class Update(NamedTuple):
    """What a screen is told: the scene, and the events to act out or the move refused."""

    scene: Scene
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None


class _Moment(NamedTuple):
    decision: int
    time: float


class Guest:
    """It is the same whether the host is in this page or on another phone."""

    def __init__(self, scene: Scene, now: float) -> None:
        self._scene = scene
        self._heard_at = now
        self._seen = _Moment(scene.view.decision, now)
        self._own_move: _Moment | None = None

    def scene(self, now: float) -> Scene:
        """Return the latest scene, with its clocks brought up to date."""
        scene = self._scene
        if scene.pause:
            return scene
        clock, round_clock = (
            None if left is None else max(0, left - (now - self._heard_at))
            for left in (scene.clock, scene.round_clock)
        )
        return scene._replace(clock=clock, round_clock=round_clock)

    def hear(self, message: Scene | Refusal, now: float) -> Update:
        """Take a message from the host."""
        if isinstance(message, Refusal):
            self._own_move = None
            return Update(self.scene(now), refusal=message)
        before, self._scene, self._heard_at = self._scene.view, message, now
        if message.view.decision != before.decision:
            self._seen = _Moment(message.view.decision, now)
        return Update(message, message.view.news_since(before))

    def intend(self, moves: tuple[Move, ...], now: float, *, saves_only: bool = False) -> Intent:
        """Return the message for moves made at `now`, which for a heard clap is its onset."""
        since = self._seen
        if moves and moves[0].verb == "clap":
            since = self._clap_timed_from()
        elif decisions := sum(move.verb not in SHOUTS for move in moves):
            self._own_move = _Moment(since.decision + decisions, now)
        return Intent(moves, since.decision, max(0, now - since.time), saves_only)

    def _clap_timed_from(self) -> _Moment:
        # A player knows of their own last card as they play it, a round trip before the host says.
        view, own = self._scene.view, self._own_move
        if own is None or own.decision < view.decision:
            return self._seen
        return own if own.decision > view.decision or view.seat in view.at_risk else self._seen
