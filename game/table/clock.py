"""The countdown behind the turn clock and a timed round."""


class Countdown:
    """A countdown that can be stopped and started."""

    def __init__(self) -> None:
        self._left: float | None = None
        self._since: float | None = None

    def set(self, allowed: float | None, now: float) -> None:
        """Allow this long from now; None for no limit. A stopped clock stays stopped."""
        self._left = allowed
        if self._since is not None:
            self._since = now

    def run(self, now: float, *, running: bool) -> None:
        """Start or stop the clock."""
        self._left = self.left(now)
        self._since = now if running else None

    def left(self, now: float) -> float | None:
        """Return the time left."""
        if self._left is None or self._since is None:
            return self._left
        return max(0, self._left - (now - self._since))

    @property
    def running(self) -> bool:
        """Whether time counts."""
        return self._since is not None

    @property
    def runs_out(self) -> float | None:
        """When it will reach zero, if it is running."""
        return None if self._left is None or self._since is None else self._since + self._left
