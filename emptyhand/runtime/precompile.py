"""Packs the Python that the page imports, ours and the standard library's, as bytecode."""

import io
import json
import zipfile
import zlib
from collections import ChainMap
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from emptyhand import node
from emptyhand.cache import Cache, store
from emptyhand.errors import CommandError
from emptyhand.runtime import import_graph, standard_library

CORE = "core"
PARTS = {
    "online": ("web/online/", "game/online/"),
    "lookback": ("web/lookback/",),
    "looks": ("web/looks/",),
    "learn": ("web/learn/", "web/ladder/"),
    "puzzles": ("web/puzzles/", "game/puzzles/"),
    "microphone": ("web/microphone/",),
    "audio": ("web/audio/", "web/play/read_aloud/"),
    "results": ("web/table/summary/",),
    "transfer": ("web/transfer/",),
}
"""What the page fetches only when it is asked for. A part may import from those above it."""


def part_of(path: str) -> str:
    return next((part for part, folders in PARTS.items() if path.startswith(folders)), CORE)


def archives(root: Path) -> dict[str, bytes]:
    """The archives of the checkout at `root`: `stdlib`, `core`, and one for each part."""
    ours: dict[str, dict[str, str]] = {part: {} for part in (CORE, *PARTS)}
    wanted: dict[str, set[str]] = {part: set(standard_library.LATE) for part in ours}
    for module in import_graph.for_the_page(root):
        if absent := module.imports & standard_library.STAND_INS.keys():
            raise CommandError(
                f"{module.path} imports {min(absent)}, which standard_library.py leaves out"
            )
        part = part_of(module.path)
        ours[part][module.path] = module.source
        wanted[part] |= module.imports

    compiler = Compiler(root)
    needed = dict(zip(wanted, compiler.library(wanted.values()), strict=True))
    stdlib = needed.pop(CORE)
    compiler.start_from(stdlib)
    compiled = compiler.bytecode(dict(ChainMap(*ours.values())))
    return {"stdlib": compiler.pack(stdlib)} | {
        part: compiler.pack(
            needed.get(part, {}) | {f"{path}c": compiled[f"{path}c"] for path in sources}
        )
        for part, sources in ours.items()
    }


class Compiler:
    """Pyodide under Node, behind a cache."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._cache = Cache(
            root, "emptyhand/runtime/in_pyodide.py", "emptyhand/runtime/precompile.mjs"
        )
        self._sources = standard_library.sources(root)
        self.start_from({path: source.encode() for path, source in self._sources.items()})

    def start_from(self, stdlib: Mapping[str, bytes]) -> None:
        """From now on, start Pyodide on this library. A compiled one is several times faster."""
        self._stdlib = self._cache.made(lambda: _zip(stdlib), b"zip", _join(stdlib))

    def library(self, groups: Iterable[set[str]]) -> list[dict[str, bytes]]:
        """The compiled library that the first group of imports needs, then what each other adds."""
        modules = set(map(standard_library.module_name, self._sources))
        names = [sorted(group & modules) for group in groups]
        entry = self._cache.made(
            lambda: json.dumps(self._ask("imported", names)).encode(),
            self._stdlib.name.encode(),
            json.dumps(names).encode(),
        )
        needed: list[list[str]] = json.loads(entry.read_bytes())
        compiled = self.bytecode({path: self._sources[path] for paths in needed for path in paths})
        return [{f"{path}c": compiled[f"{path}c"] for path in paths} for paths in needed]

    def bytecode(self, sources: Mapping[str, str]) -> dict[str, bytes]:
        """A `.pyc` file for each `.py` file."""
        entries = {
            path: self._cache.entry(path.encode(), source.encode())
            for path, source in sources.items()
        }
        if missing := {path: sources[path] for path in sources if not entries[path].exists()}:
            for path, code in self._ask("bytecode", missing).items():
                store(entries[path], bytes.fromhex(code))
        return {f"{path}c": entry.read_bytes() for path, entry in entries.items()}

    def pack(self, files: Mapping[str, bytes]) -> bytes:
        """One stream: smaller than a zip, and inflated by the browser, not by Python."""
        whole = _join(files)
        # Not gzip: itch.io marks whatever begins like it as encoded, so it would arrive inflated.
        return self._cache.made(lambda: zlib.compress(whole, 9), b"zlib", whole).read_bytes()

    def _ask(self, task: str, given: object) -> Any:
        job = {"stdlib": str(self._stdlib), "task": task, "given": given}
        return node.run(self._root, "runtime/precompile.mjs", job)


def _join(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's size, then the files."""
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _zip(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()
