"""Writes the finished site to a folder, and reads it back."""

from collections.abc import Mapping
from pathlib import Path

from emptyhand.errors import CommandError
from emptyhand.site.release import SETTINGS

INVENTORY = ".emptyhand"
"""Lists what a build wrote, so that the next one replaces that and nothing else."""


def read(folder: Path) -> dict[str, bytes]:
    """The site that `write` put in `folder`."""
    return {path: (folder / path).read_bytes() for path in _inventory(folder)}


def check_ours(folder: Path) -> None:
    """Refuse a folder that holds anything, unless a build made it."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, not a folder")
    if folder.exists() and any(folder.iterdir()) and not (folder / INVENTORY).exists():
        raise CommandError(f"{folder} is not empty and was not made by this command")


def write(site: Mapping[str, bytes], folder: Path) -> None:
    """Put the site in `folder`. A `settings.json` there stays, as do files of the host's own."""
    check_ours(folder)
    folder.mkdir(parents=True, exist_ok=True)
    stale = set(_inventory(folder)) - site.keys()
    (folder / INVENTORY).write_text("".join(f"{path}\n" for path in site), "utf-8")
    for path, content in site.items():
        file = folder / path
        if path != SETTINGS or not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
    for file in list(folder.rglob("*")):
        if file.relative_to(folder).as_posix() in stale:
            file.unlink()


def _inventory(folder: Path) -> list[str]:
    inventory = folder / INVENTORY
    return inventory.read_text("utf-8").splitlines() if inventory.exists() else []
