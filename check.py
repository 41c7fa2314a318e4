"""Runs every check: `python3 check.py`. It sets up what they need in `.venv` first.

`--quick` leaves out all that needs a browser. Other arguments go to pytest, as in `-k offline`.
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

from emptyhand import node
from emptyhand.errors import CommandError

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / "bin"
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def run(*command: str | Path) -> bool:
    """Run a command with the environment's tools first on the path. True if it succeeds."""
    name, *arguments = command
    print("\n$", Path(name).name, *arguments, flush=True)
    environment = os.environ | {
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        "DEBIAN_FRONTEND": "noninteractive",
    }
    return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode == 0


def install_python_tools() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pins = project["dependency-groups"]["dev"]
    installed = VENV / "pins.txt"
    if installed.exists() and installed.read_text().split() == pins:
        return
    venv.create(VENV, with_pip=True, symlinks=True)
    if not run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins):
        raise CommandError("could not install the test tools")
    installed.write_text("\n".join(pins))


def has_chromium() -> bool:
    return "CHROMIUM" in os.environ or any(map(shutil.which, CHROMIUMS))


def install_programs() -> None:
    """Get a Chromium, and where they can be had, a TURN server and actionlint."""
    packages = {"chromium-headless-shell": "chromium-headless-shell", "coturn": "turnserver"}
    missing = [package for package, program in packages.items() if not shutil.which(program)]
    # Only a container's system is ours to change. Elsewhere coturn would stay on as a service.
    in_container = os.geteuid() == 0 and not Path("/run/systemd/system").exists()
    if missing and in_container and shutil.which("apt-get") and run("apt-get", "-qq", "update"):
        for package in missing:
            run("apt-get", "-qq", "install", "--no-install-recommends", package)
    if not has_chromium() and not run("playwright", "install", "chromium"):
        raise CommandError("could not get a browser: install Chromium, or set CHROMIUM to one")
    if not actionlint() and shutil.which("micromamba"):
        run("micromamba", "create", "-qy", "-p", VENV / "conda", "-c", "conda-forge", "actionlint")


def actionlint() -> str | None:
    return shutil.which("actionlint") or shutil.which("actionlint", path=VENV / "conda/bin")


def pytest_arguments(given: list[str]) -> list[str]:
    # Not `--ignore=e2e`: pytest never ignores a folder that `testpaths` names.
    return ["--override-ini=testpaths=tests" if word == "--quick" else word for word in given]


def main() -> int:
    try:
        node.install(ROOT)
        install_python_tools()
        if "--quick" not in sys.argv:
            install_programs()
    except CommandError as error:
        print(f"check: {error}", file=sys.stderr)
        return 1
    checks: dict[str, list[str | Path]] = {
        "ruff": ["ruff", "check"],
        "format": ["ruff", "format", "--check"],
        "mypy": ["mypy"],
        "import direction": ["lint-imports"],
        "biome": [ROOT / "node_modules/.bin/biome", "check", "--error-on-warnings"],
    }
    if linter := actionlint():
        checks["actionlint"] = [linter]
    else:
        print("actionlint is not installed, so the workflows are not checked")
    given = pytest_arguments(sys.argv[1:])
    checks["pytest"] = ["pytest", "-n", "auto", "--dist", "worksteal", "-rfEs", *given]
    failed = [name for name, command in checks.items() if not run(*command)]
    if failed:
        print(f"\ncheck: failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
