"""The system's own Firefox and WebKitGTK, which Playwright cannot drive, by WebDriver."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import time
from http.client import HTTPConnection

from e2e.browsers import PATIENCE
from e2e.servers import free_port

MARIONETTE = {
    "session": "NewSession",
    "url": "Navigate",
    "execute/sync": "ExecuteScript",
    "actions": "PerformActions",
}


def until(attempt):
    """The first result of `attempt` that is true."""
    deadline = time.monotonic() + PATIENCE / 1000
    while True:
        with contextlib.suppress(ConnectionRefusedError):
            if result := attempt():
                return result
        assert time.monotonic() < deadline, "the browser never got there"
        time.sleep(0.1)


@contextlib.contextmanager
def _running(command, home):
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def firefox(program, home):
    """Gives `send(command, **parameters)`, over Marionette."""
    port = free_port()
    (home / "user.js").write_text(
        f'user_pref("marionette.port", {port});\nuser_pref("network.dns.disabled", true);\n'
    )
    with (
        _running([program, "--headless", "--marionette", "--profile", home], home),
        until(lambda: socket.create_connection(("127.0.0.1", port))) as connection,
        connection.makefile("rb") as replies,
    ):

        def receive():
            return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1), b":")))))

        def send(command, **parameters):
            message = json.dumps([0, 1, f"WebDriver:{MARIONETTE[command]}", parameters]).encode()
            connection.sendall(b"%d:%b" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()
        send("session")
        yield send


@contextlib.contextmanager
def webkit(program, home):
    """Gives `send(command, **parameters)`, over HTTP. WebKitGTK needs a screen: Xvfb's."""
    port = free_port()

    def post(path, parameters):
        with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("POST", path, json.dumps(parameters))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24"]
    with _running([*screen, program, f"--port={port}"], home):
        session = until(lambda: post("/session", {"capabilities": {}}))["sessionId"]
        yield lambda command, **parameters: post(f"/session/{session}/{command}", parameters)
