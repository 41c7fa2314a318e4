"""Getting a data channel to one page, and another whenever it is lost."""

from collections.abc import Callable
from math import inf

from game.online.transport.ports import Channel, Channels

NO_PATH_AFTER = 8000
"""Browsers take up to 30 s to give up on a connection. We say so sooner, while they try on."""
_RETRIES = (15_000, 30_000, 60_000)

OFFER, ANSWER = "o", "a"


class ChannelSetup:
    """One end `leads`: it alone makes offers. `signal` sends a line, and says if it is urgent."""

    def __init__(
        self, channels: Channels, signal: Callable[[str, bool, float], object], *, leads: bool
    ) -> None:
        self.channel: Channel | None = None
        """The one that is open. It is kept until another is."""
        self.attempt: Channel | None = None
        self._channels, self._signal, self._leads = channels, signal, leads
        self._ticket = ""
        """Pairs an answer with its offer."""
        self._offers = self._failures = 0
        self._dials_from = 0.0
        self._trying_since = inf

    @property
    def deadline(self) -> float:
        """When to `dial`, if a channel is still wanted."""
        return self._dials_from if self._leads else inf

    def has_no_path(self, now: float) -> bool:
        """Tell whether it has tried for long, in vain."""
        return now >= self._trying_since + NO_PATH_AFTER

    def hurry(self) -> None:
        """Try again at once: the network has changed, or the servers."""
        if self._failures:
            self._dials_from = self._failures = 0

    def dial(self, now: float) -> None:
        self._offers += 1
        self._ticket = str(self._offers)
        self._begin(None, now)

    def described(self, description: str, now: float) -> None:
        """Send the attempt's offer or answer. Repeated tries wait for an event to share."""
        escaped = description.replace("\r\n", "\t")
        kind = OFFER if self._leads else ANSWER
        self._signal(f"{kind}{self._ticket} {escaped}", self._failures <= 1, now)

    def hear(self, line: str, now: float) -> None:
        """Take the other end's offer or answer."""
        ticket, _, escaped = line[1:].partition(" ")
        description = escaped.replace("\t", "\r\n")
        if line.startswith(OFFER) and not self._leads:
            self._ticket = ticket
            self._begin(description, now)
        elif line.startswith(ANSWER) and self._leads and self.attempt and ticket == self._ticket:
            self.attempt.accept(description)

    def opened(self, now: float) -> None:
        """Make the attempt the channel."""
        if self.channel:
            self.channel.close()
        self.channel, self.attempt = self.attempt, None
        self._dials_from, self._failures, self._trying_since = now + 1000, 0, inf

    def forget(self, channel: Channel) -> None:
        """Let go of the channel, or of the attempt."""
        channel.close()
        if channel is self.channel:
            self.channel = None
        else:
            self.attempt = None

    def close(self) -> None:
        for channel in filter(None, (self.channel, self.attempt)):
            self.forget(channel)

    def _begin(self, offer: str | None, now: float) -> None:
        if self.attempt:
            self.attempt.close()
        self._dials_from = now + _RETRIES[min(self._failures, len(_RETRIES) - 1)]
        self._failures += 1
        self._trying_since = min(self._trying_since, now)
        self.attempt = self._channels.open(offer)
