"""Tells the service worker which files make up this release."""

import base64
import hashlib
import json
from collections.abc import Mapping

WORKER = "service-worker.js"
SETTINGS = "settings.json"
_HEADING = b"const RELEASE = "


def digest(content: bytes) -> str:
    """As browsers take it, for `integrity` and in a policy."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def seal(site: Mapping[str, bytes]) -> dict[str, bytes]:
    """The site, with every file's digest in the first line of its worker.

    So any change changes the worker, which is how a browser learns of a new release.
    """
    digests = {path: digest(site[path]) for path in sorted(site.keys() - {WORKER, SETTINGS})}
    worker = site[WORKER]
    if worker.startswith(_HEADING):
        worker = worker.partition(b"\n")[2]
    return {**site, WORKER: _HEADING + json.dumps(digests).encode() + b";\n" + worker}
