"""Tells the service worker which files make up this release."""

import base64
import hashlib
import json
from collections.abc import Mapping

WORKER = "service-worker.js"
SETTINGS = "settings.json"
INVITE_PAGE = "join.html"
"""The front page again. A worker of release 1.0.0 does not know this name, and so lets an invite
link through to a release that can reach its table."""
_HEADING = b"const RELEASE = "


def digest(content: bytes) -> str:
    """As browsers take it, for `integrity` and in a policy."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def seal(site: Mapping[str, bytes]) -> dict[str, bytes]:
    """The site, with its invite page, and every file's digest in the first line of its worker.

    So any change changes the worker, which is how a browser learns of a new release.
    """
    site = {**site, INVITE_PAGE: site["index.html"]}
    digests = {
        path: digest(site[path]) for path in sorted(site.keys() - {WORKER, SETTINGS, INVITE_PAGE})
    }
    worker = site[WORKER]
    if worker.startswith(_HEADING):
        worker = worker.partition(b"\n")[2]
    return {**site, WORKER: _HEADING + json.dumps(digests).encode() + b";\n" + worker}
