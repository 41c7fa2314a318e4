"""A stream to one other page, and the choice of its route.

| route | while | what is written goes |
| --- | --- | --- |
| channel | one is open, and answers within `DOUBT_AFTER` | at once |
| relay | otherwise | at the next event; a heartbeat waits up to `HEARTBEAT` for one to share |

An open channel is sent everything even while in doubt, so its first answer ends the doubt.
"""

import re
from collections import deque
from math import inf

from game.online.transport.channel_setup import ChannelSetup
from game.online.transport.packets import Packet
from game.online.transport.ports import Channels
from game.online.transport.stream import Stream

HEARTBEAT = 5000
DOUBT_AFTER = 2200
GIVE_UP_AFTER = 30_000
MAX_UNCONFIRMED = 1_000_000
MAX_ROUND_TRIP = 1000
"""A slower relay is given no more allowance in a race, so lagging on purpose gains little."""
_CONFIRM_WITHIN = 1100
"""On a channel. The table's next heartbeat usually saves a frame for that alone."""
_ASK_AFTER = 3000
_DELAY_COUNTS_FOR = 5000
_FRAME = re.compile(r"([0-9]{1,15}) ([0-9]{1,15}) (.*)", re.DOTALL)


class Peer:
    """`page` is the other's id and `key` its public key; `secret` is the key shared with it."""

    def __init__(
        self, us: str, page: str, key: str, secret: str, channels: Channels, now: float
    ) -> None:
        self.us, self.page, self.key, self.secret = us, page, key, secret
        self.generation = 0
        self.setup = ChannelSetup(channels, self.write, leads=us < page)
        self.stream = Stream()
        self.on_channel = False
        self.slow = True
        """Whether the last news came by relay. It stays as it was while no route answers."""
        self.webrtc: bool | None = None
        """Whether the other page has it; None until it has been heard."""
        self.relays: tuple[str, ...] = ()
        """The names of those on which it listens."""
        self.sent_by = self.heard_by = ""
        """The relays last used."""
        self.heard_at = now
        self.unanswered = 0
        """How often it has been asked since it was last heard."""
        self._channel_position = self._relay_position = 0
        self._urgent_since = self._owed_since = self._waiting_since = inf
        self._sent_at = -inf
        self._asking = False
        self._their_stamp, self._stamp_heard_at = -1, now
        self._trips: deque[float] = deque(maxlen=5)
        self._delays: deque[tuple[float, float]] = deque(maxlen=8)

    @property
    def name(self) -> str:
        """The name by which the listener knows it."""
        return f"{self.key[:8]}-{self.page}-{self.generation}"

    @property
    def binding(self) -> str:
        return " ".join((*sorted((self.us, self.page)), str(self.generation)))

    def write(self, line: str, urgent: bool, now: float) -> None:
        self.stream.write(line)
        if urgent:
            self._urgent_since = min(self._urgent_since, now)

    def ask(self, now: float) -> None:
        """Take it that something is lost, in either direction."""
        self._asking = True
        self.repeat(now)

    def repeat(self, now: float) -> None:
        """Send all that is unconfirmed again, by relay."""
        self.on_channel = False
        self._relay_position, self._urgent_since = 0, min(self._urgent_since, now)

    def wake(self, now: float) -> None:
        """Do not blame the other page for our own sleep."""
        self.unanswered = 0
        self.setup.hurry()
        if self.on_channel:
            self._waiting_since = now if self._waiting_since < inf else inf
        else:
            self.ask(now)

    def is_lively(self, now: float) -> bool:
        """Tell whether it has been heard as lately as its route leads us to expect."""
        if self.on_channel:
            return now < self.heard_at + DOUBT_AFTER
        was_heard = self.slow and self._their_stamp >= 0 and not self.unanswered
        return was_heard and now < self.heard_at + HEARTBEAT

    def is_dead(self, now: float) -> bool:
        """Tell whether to give it up. An open channel is kept: its other end may only sleep."""
        silent = now >= self.heard_at + GIVE_UP_AFTER and not self.setup.channel
        return silent or self.stream.written - self.stream.confirmed > MAX_UNCONFIRMED

    def run(self, now: float) -> float:
        """Feed the channel, notice silence, and return when that is next due."""
        self.feed_channel(now)
        if now >= self._asks_at():
            self.unanswered += not self.on_channel
            self._waiting_since = inf
            self.ask(now)
        confirms_at = self._owed_since + _CONFIRM_WITHIN if self.on_channel else inf
        return min(self._asks_at(), confirms_at)

    def _asks_at(self) -> float:
        if self.on_channel:
            return self._waiting_since + DOUBT_AFTER
        patience = _ASK_AFTER << self.unanswered
        # Unless it was asked, the other end may save its answer for its next heartbeat.
        quiet_until = self.heard_at + HEARTBEAT + _ASK_AFTER if self.slow else 0
        asks_at = max(self._waiting_since + patience, quiet_until)
        return asks_at if asks_at < self.heard_at + GIVE_UP_AFTER else inf

    def _hear(self, start: int, received: int, segment: str, now: float) -> list[str]:
        self.stream.confirm(received)
        sent = self._channel_position if self.on_channel else self._relay_position
        self._waiting_since = now if sent > self.stream.confirmed else inf
        self.heard_at, self.unanswered = now, 0
        if segment:
            self._owed_since = min(self._owed_since, now)
        return self.stream.receive(start, segment)

    # By channel.

    def channel_opened(self, now: float) -> None:
        self.setup.opened(now)
        self.on_channel, self._channel_position = True, 0
        self.heard_at, self._waiting_since = now, inf

    def hear_frame(self, frame: str, now: float) -> list[str]:
        """Return the lines that a frame on the channel completes."""
        if not (found := _FRAME.fullmatch(frame)):
            return []
        self.on_channel, self._asking, self._urgent_since = True, False, inf
        return self._hear(int(found[1]), int(found[2]), found[3], now)

    def feed_channel(self, now: float) -> None:
        """Send the channel, if there is one, all that it has not been sent."""
        if not (channel := self.setup.channel):
            return
        stream = self.stream
        start = max(self._channel_position, stream.confirmed)
        owed = self.on_channel and now >= self._owed_since + _CONFIRM_WITHIN
        while owed or start < stream.written:
            segment = stream.segment(start)
            channel.send(f"{start} {stream.received} {segment}")
            start, owed = start + len(segment), False
            if self.on_channel:
                self._owed_since = self._urgent_since = inf
                self._waiting_since = min(self._waiting_since, now if segment else inf)
        self._channel_position = start

    # By relay.

    @property
    def relay_due(self) -> float:
        """When a packet should go, the budget allowing. A page that is silent is only asked."""
        if not self.has_packet:
            return inf
        return min(self._urgent_since, self._sent_at + HEARTBEAT)

    @property
    def has_packet(self) -> bool:
        """Whether there is anything to say by relay, if only to share another's event."""
        if self.on_channel or not (self._asking or self._is_answering()):
            return False
        unsent = max(self._relay_position, self.stream.confirmed) < self.stream.written
        return unsent or min(self._urgent_since, self._owed_since) < inf

    def _is_answering(self) -> bool:
        return not self.unanswered and (self.slow or self._waiting_since == inf)

    def round_trip(self, now: float) -> float:
        """Return the time there and back, with what the budget has lately added on our side."""
        trips = sorted(self._trips)
        delays = (delay for time, delay in self._delays if now < time + _DELAY_COUNTS_FOR)
        return min(trips[len(trips) // 2] if trips else 0, MAX_ROUND_TRIP) + max(delays, default=0)

    def delay_until(self, time: float) -> None:
        """Note that what is urgent must wait for the budget."""
        if self.has_packet and self._urgent_since < time:
            delay = time, min(time - self._urgent_since, HEARTBEAT)
            if delay not in self._delays:
                self._delays.append(delay)

    def packet(self, url: str, now: float) -> Packet:
        """Return the next packet, and count it as sent."""
        start = max(self._relay_position, self.stream.confirmed)
        segment, held = self.stream.segment(start), now - self._stamp_heard_at
        packet = Packet(
            sender=self.us,
            receiver=self.page,
            generation=self.generation,
            start=start,
            received=self.stream.received,
            stamp=round(now),
            echo=None if self._their_stamp < 0 else self._their_stamp + round(held),
            asking=self._asking,
            segment=segment,
        )
        if segment or self._asking:
            self._waiting_since = min(self._waiting_since, now)
        self._relay_position, self._sent_at, self.sent_by = start + len(segment), now, url
        self._urgent_since = now if self._relay_position < self.stream.written else inf
        self._owed_since, self._asking = inf, False
        return packet

    def hear_packet(self, packet: Packet, url: str, now: float) -> list[str]:
        """Return the lines that a packet completes."""
        if packet.stamp < self._their_stamp:
            return self.stream.receive(packet.start, packet.segment)
        self._their_stamp, self._stamp_heard_at = packet.stamp, now
        self.relays, self.webrtc, self.heard_by = packet.relays, packet.webrtc, url
        if packet.echo is not None:
            self._trips.append(max(0, now - packet.echo))
        if packet.asking:
            self.repeat(now)
        if packet.start > self.stream.received and not self.on_channel:
            self.ask(now)
        self.slow |= not self.on_channel
        return self._hear(packet.start, packet.received, packet.segment, now)
