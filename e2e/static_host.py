"""A static host on loopback, for tests and benchmarks."""

import contextlib
import json
import threading
from pathlib import PurePosixPath

from emptyhand.serve import Server, compressed


class _Unplugged(dict):
    def get(self, _):
        raise ConnectionAbortedError


class StaticHost(Server):
    """Serves its own copy of a site under a sub-path. `files` may be changed at any time."""

    def __init__(self, files, *, compress=False):
        super().__init__(dict(files), ("127.0.0.1", 0), prefix="/games/cards/", compress=compress)
        self.configure()
        if compress:
            # A host has done this before its first visitor comes.
            for content in self.files.values():
                compressed(content)

    def configure(self, *, relays=(), ice_servers=(), **more):
        """Replace `settings.json`, whose public defaults no test may contact."""
        settings = {"relays": list(relays), "iceServers": list(ice_servers), **more}
        self.files["settings.json"] = json.dumps(settings).encode()

    def asset(self, pattern):
        """The path of the one asset whose name matches."""
        [path] = (path for path in self.files if PurePosixPath(path).match(f"assets/{pattern}"))
        return path

    def unplug(self):
        """Answer nothing more, even on connections that are open."""
        self.files = _Unplugged(self.files)

    @property
    def insecure_url(self):
        """The same site as a phone on the LAN sees it: plain http, and not localhost."""
        return self.url.replace("localhost", "lan.test")


@contextlib.contextmanager
def hosted(files, **options):
    with StaticHost(files, **options) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
