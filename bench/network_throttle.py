"""A slow line between a test host and its visitor.

Chromium's own throttle, set to 10 Mbit/s, gives one large download 9.0 and two at once 9.8, so it
does not treat all pages alike. Nor does it slow a service worker.
"""

import threading
import time
from collections.abc import Callable
from socketserver import TCPServer

PIECE_BYTES = 8192


class SlowConnection:
    """All connections share it, piece by piece. Each request waits `latency` seconds."""

    def __init__(self, megabits: float, latency: float) -> None:
        self.latency = latency
        self._seconds_a_byte = 8 / (megabits * 1e6)
        self._free_at = 0.0
        self._lock = threading.Lock()

    def lead_to(self, host: TCPServer) -> None:
        """Slow all that `host` answers from now on."""
        line = self

        class Slowed(host.RequestHandlerClass):
            def setup(self) -> None:
                super().setup()
                deliver = self.wfile.write
                self.wfile.write = lambda content: line.carry(content, deliver)

            def parse_request(self) -> bool:
                time.sleep(line.latency)
                return super().parse_request()

        host.RequestHandlerClass = Slowed

    def carry(self, content: bytes, deliver: Callable[[bytes], object]) -> None:
        due = time.monotonic()
        for start in range(0, len(content), PIECE_BYTES):
            piece = content[start : start + PIECE_BYTES]
            with self._lock:
                # From when the last piece was due, so that waking late costs the line nothing.
                due = self._free_at = max(self._free_at, due) + len(piece) * self._seconds_a_byte
            time.sleep(max(0, due - time.monotonic()))
            deliver(piece)
