"""Node, the pinned npm packages, and the build's scripts that need them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from emptyhand.errors import CommandError

OLDEST = 20


def install(root: Path) -> None:
    """Fetch the packages in the lock file, unless they are here already."""
    version = _output([_program("node"), "--version"], root).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST:
        raise CommandError(f"building the site needs Node {OLDEST} or newer, not {version}")
    lock = (root / "package-lock.json").read_bytes()
    installed = root / "node_modules/.installed-lock.json"
    if installed.exists() and installed.read_bytes() == lock:
        return
    print("Fetching PyScript and Pyodide…", file=sys.stderr)
    try:
        _output([_program("npm"), "ci", "--no-audit", "--no-fund", "--loglevel=error"], root)
    except CommandError as error:
        cause = " ".join(line.removeprefix("npm error ") for line in str(error).splitlines()[:3])
        raise CommandError(f"could not fetch the packages with `npm ci`: {cause}") from None
    installed.write_bytes(lock)


def run(root: Path, script: str, job: object, *flags: str) -> Any:
    """Give JSON to one of this package's scripts, and return the JSON that it prints."""
    command = [_program("node"), *flags, str(Path(__file__).parent / script)]
    return json.loads(_output(command, root, json.dumps(job)))


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise CommandError(
            f"this needs Node {OLDEST} or newer, and `{name}` was not found: see https://nodejs.org"
        )
    return path


def _output(command: list[str], root: Path, given: str = "") -> str:
    done = subprocess.run(
        command, cwd=root, input=given, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise CommandError(done.stderr.strip() or f"{command[0]} failed")
    return done.stdout
