"""A real Nostr relay and a real TURN server, for tests and benchmarks to start."""

import asyncio
import contextlib
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from nostr_sdk import LocalRelayBuilder, RateLimit

from e2e.browsers import PATIENCE, ROOT

TURN_USER, TURN_PASSWORD = "family", "open sesame"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def running(command):
    process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def wait_for_port(process, address, port):
    deadline = time.monotonic() + PATIENCE / 1000
    while process.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(OSError), socket.create_connection((address, port), timeout=1):
            return
        time.sleep(0.02)
    raise RuntimeError(f"{process.args[0]} did not come up on port {port}")


class Relay(contextlib.ExitStack):
    """`nostr-sdk`'s relay in a process of its own, so that it can be killed and started again.

    It takes 60 events a minute from a socket, as many public ones do.
    A `refusing` one stays open but takes no event, as public ones do from a clock that is wrong.
    """

    def __init__(self, address="127.0.0.1", *, refusing=False):
        super().__init__()
        self._notes_a_minute = 0 if refusing else 60
        self._address, self._port = address, free_port()
        self.url = f"ws://{address}:{self._port}"

    def start(self):
        options = map(str, (self._address, self._port, self._notes_a_minute))
        command = [sys.executable, "-m", "e2e.servers", *options]
        wait_for_port(self.enter_context(running(command)), self._address, self._port)
        return self

    def kill(self):
        self.close()


@contextlib.contextmanager
def coturn(address="127.0.0.1"):
    """Gives the server's entry for `iceServers`."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        options = {
            "listening-ip": address,
            "relay-ip": address,
            "listening-port": port,
            "realm": "emptyhand.test",
            "user": f"{TURN_USER}:{TURN_PASSWORD}",
            "relay-threads": 1,
            "log-file": "stdout",
            "pidfile": Path(folder, "pid"),
            "db": Path(folder, "db"),
        }
        switches = ["lt-cred-mech", "allow-loopback-peers", "no-cli", "no-tls", "no-dtls"]
        flags = [f"--{flag}" for flag in (*switches, *(f"{k}={v}" for k, v in options.items()))]
        with running(["turnserver", "-n", *flags]) as process:
            wait_for_port(process, address, port)
            yield {
                "urls": f"turn:{address}:{port}",
                "username": TURN_USER,
                "credential": TURN_PASSWORD,
            }


async def _serve(address, port, notes_a_minute):
    limit = RateLimit(max_reqs=100, notes_per_minute=notes_a_minute)
    relay = LocalRelayBuilder().addr(address).port(port).rate_limit(limit).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve(sys.argv[1], *map(int, sys.argv[2:])))
