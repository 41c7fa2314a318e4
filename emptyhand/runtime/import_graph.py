"""Follows the import statements of our own code, wherever they stand."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from emptyhand.errors import CommandError
from emptyhand.runtime.standard_library import module_name


class Module(NamedTuple):
    path: str
    source: str
    imports: frozenset[str]


def for_the_page(root: Path) -> list[Module]:
    """All of `web`, and as much of `game` as that imports."""
    files = {
        module_name(file.relative_to(root).as_posix()): file
        for package in ("game", "web")
        for file in root.glob(f"{package}/**/*.py")
    }
    found: dict[str, Module] = {}
    wanted = {name for name in files if name.split(".")[0] == "web"}
    while wanted:
        name = wanted.pop()
        path, source = files[name].relative_to(root).as_posix(), files[name].read_text("utf-8")
        found[name] = Module(path, source, frozenset(_imports(path, source)))
        wanted |= (found[name].imports & files.keys()) - found.keys()
    return sorted(found.values())


def _imports(path: str, source: str) -> Iterator[str]:
    """Each dotted name that is imported, with the packages that hold it."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise CommandError(f"{path}, line {error.lineno}: {error.msg}") from None
    for statement in ast.walk(tree):
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            continue
        origin: list[str] = []
        if isinstance(statement, ast.ImportFrom):
            origin += path.split("/")[: -statement.level]
            origin += statement.module.split(".") if statement.module else []
        for alias in statement.names:
            steps = origin + alias.name.split(".")
            yield from (".".join(steps[: depth + 1]) for depth in range(len(steps)))
