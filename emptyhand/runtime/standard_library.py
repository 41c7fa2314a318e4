"""Pyodide's standard library, less what it imports at every start and the page never uses."""

import zipfile
from pathlib import Path

LEFT_OUT = (
    # A page has no sockets, processes, signals or files.
    "asyncio.base_events",
    "asyncio.base_subprocess",
    "asyncio.graph",
    "asyncio.selector_events",
    "asyncio.streams",
    "asyncio.subprocess",
    "pathlib",
    "selectors",
    "signal",
    "socket",
    "subprocess",
    # It reaches the browser through `js`.
    "pyscript",
)

STAND_INS = dict.fromkeys(LEFT_OUT, "left_out") | {
    "logging": "loggers",
    "pyodide._package_loader": "package_loader",
}

LATE = (
    # Codecs are imported by name.
    "encodings.ascii",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    # PyScript imports these before it runs a script.
    "pathlib",
    "pyscript",
)
"""What the page needs though neither Pyodide's start nor an import of ours shows it."""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def sources(root: Path) -> dict[str, str]:
    """Every module's source by its path, with the stand-ins in place."""
    with zipfile.ZipFile(root / "node_modules/pyodide/python_stdlib.zip") as stock:
        library = {
            path: stock.read(path).decode()
            for path in stock.namelist()
            if path.endswith(".py") and module_name(path) not in STAND_INS
        }
    return library | {
        f"{name.replace('.', '/')}.py": (root / f"emptyhand/runtime/stand_ins/{file}.py").read_text(
            "utf-8"
        )
        for name, file in STAND_INS.items()
    }
