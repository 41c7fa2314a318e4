"""The command line."""

import argparse
import contextlib
import errno
import shutil
import socket
import sys
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

import game.cli
from emptyhand import node
from emptyhand.errors import CommandError
from emptyhand.serve import Server
from emptyhand.site import manifest, output, release

PACKAGE = Path(__file__).resolve().parent
PORT = 8000
GAME_COMMANDS = {
    "replay": "play a record back, move by move",
    "arena": "let computer players play each other",
    "hint": "show the strongest bot's move in a record",
    "puzzle": "print a position in which just one first move wins",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if words and words[0] in GAME_COMMANDS:
        return game.cli.main(words, prog="emptyhand")
    parser = _parser()
    options = parser.parse_args(words)
    if options.command in GAME_COMMANDS:
        parser.error(f"{options.command} must come first")
    try:
        if options.command == "build":
            _build(options.folder, options.url)
        elif options.command == "check-relays":
            from emptyhand import check_relays

            return check_relays.report(options.settings, site_files)
        else:
            _play(options.port, lan=options.lan, open_browser=not options.no_open)
    except (CommandError, OSError) as error:
        print(f"emptyhand: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def site_files() -> dict[str, bytes]:
    """The site that came in the wheel, or else a new build of the checkout."""
    if (PACKAGE / "static" / output.INVENTORY).exists():
        return output.read(PACKAGE / "static")
    from emptyhand.build import build

    return build(PACKAGE.parent)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="emptyhand", description="With no command: serve the game and open it in a browser."
    )
    parser.add_argument("--port", type=_port, default=PORT, help=f"the port (default: {PORT})")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument("--lan", action="store_true", help="let phones on this network play too")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    build = commands.add_parser("build", help="write the static site to a folder")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.add_argument("--url", type=_url, help="where the site will be, for previews of its links")
    check = commands.add_parser("check-relays", help="try whether a site's relays carry the game")
    check.add_argument(
        "settings",
        type=Path,
        nargs="?",
        default=Path(release.SETTINGS),
        metavar="FILE",
        help="a settings.json, or the folder that holds one (default: the one here)",
    )
    for name, purpose in GAME_COMMANDS.items():
        commands.add_parser(name, help=purpose)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in {"http", "https"} or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org/cards/")
    return text


def _build(folder: Path, url: str | None) -> None:
    output.check_ours(folder)
    files = site_files()
    if url:
        files = release.seal(files | {"index.html": manifest.locate(files["index.html"], url)})
    output.write(files, folder)
    print(f"The site is in {folder}")


def _play(port: int, *, lan: bool, open_browser: bool) -> None:
    address = _lan_address() if lan else None
    try:
        server = Server({}, ("" if lan else "127.0.0.1", port), compress=lan)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise CommandError(f"port {port} {cause}: choose another with --port") from None
    with server:
        server.files = site_files()
        if address:
            url = f"http://{address}:{server.port}/"
            print(f"{qr_code(url)}On a phone in the same network: {url}")
        print(f"Empty Hand is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(server.url)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def qr_code(url: str) -> str:
    """Its lines, the same whatever the terminal's colours. Drawing it takes Node."""
    if not shutil.which("node"):
        return ""
    lines = node.run(PACKAGE, "qr.mjs", url).splitlines()
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in lines)


def _lan_address() -> str:
    """This machine's address on its default route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # This only asks the routing table: nothing is sent, and the address is nobody's.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            raise CommandError("--lan needs a network, and this machine is on none") from None
        return str(probe.getsockname()[0])
