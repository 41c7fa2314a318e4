"""`emptyhand check-relays`: does each relay in a `settings.json` carry the game's events?"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from emptyhand import node
from emptyhand.errors import CommandError
from emptyhand.site.release import SETTINGS
from game.errors import FormatError
from game.online.transport.batching import FULL_EVENT
from game.online.transport.ports import KIND
from game.online.transport.servers import BadServer, Servers, read_servers

SECONDS = 10
SIZE = 2 * FULL_EVENT
"""About the largest event that a table sends."""

_SILENCES = {
    "connecting": "does not answer",
    "subscribing": "takes a connection, but does not answer on it",
    "sending": "does not pass our events on",
}


class Finding(NamedTuple):
    """What came of one event."""

    url: str
    carries: bool
    words: str


def report(path: Path, site_files: Callable[[], Mapping[str, bytes]]) -> int:
    """Print a line a relay, and return the exit status: 0 if all of them carry our events."""
    file = path / SETTINGS if path.is_dir() else path
    if not file.is_file():
        raise CommandError(f"there is no {file}: name a site's {SETTINGS}, or its folder")
    site = site_files()
    try:
        relays = read_servers(file.read_bytes(), read_servers(site[SETTINGS], Servers())).relays
    except FormatError as error:
        raise CommandError(f"{file}: {error}") from None
    except BadServer as error:
        raise CommandError(
            f"{file}: {error.value} is not an address that a browser takes"
        ) from None
    if not relays:
        raise CommandError(f"{file} names no relay")
    [script] = (content for name, content in site.items() if name.startswith("assets/nostr-"))
    findings = check(script.decode(), relays)
    for url, _, words in findings:
        print(f"{url:{max(map(len, relays))}}  {words}")
    return 0 if all(finding.carries for finding in findings) else 1


def check(script: str, relays: Sequence[str], seconds: float = SECONDS) -> list[Finding]:
    """Try all the relays at once. `script` is the site's `nostr.js`."""
    job = {"script": script, "relays": relays, "kind": KIND, "size": SIZE, "seconds": seconds}
    # Node has had WebSocket by default only since 22.
    results = node.run(Path(__file__).parent, "check_relays.mjs", job, "--experimental-websocket")
    return [
        Finding(url, result["outcome"] == "carried", _words(**result))
        for url, result in zip(relays, results, strict=True)
    ]


def _words(outcome: str, stage: str, detail: str) -> str:
    # A relay's own words must not drive the terminal.
    said = "".join(filter(str.isprintable, detail))[:200]
    match outcome:
        case "carried":
            return f"carries our events ({said} ms)"
        case "refused":
            return f'refuses our events: "{said}"'
        case "unsubscribed":
            return f'refuses to be listened to: "{said}"'
        case "closed":
            return "cannot be reached" if stage == "connecting" else "hangs up"
    return _SILENCES[stage]
