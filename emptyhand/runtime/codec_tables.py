"""Blanks the interpreter's tables for Chinese, Japanese and Korean encodings, such as Shift JIS.

The page reads only Unicode and Windows-1252, and blank tables compress to nothing.
"""

from pathlib import Path

from emptyhand import node
from emptyhand.cache import Cache
from emptyhand.errors import CommandError

FINDER = "runtime/find_codec_tables.mjs"


def blanked(root: Path, module: bytes) -> bytes:
    """`module` with zeros in place of each table."""
    cache = Cache(root, f"emptyhand/{FINDER}")
    found = cache.made(lambda: " ".join(node.run(root, FINDER, None)).encode())
    for table in map(bytes.fromhex, found.read_text().split()):
        # The linker leaves out zeros at either end of a segment of data.
        stored = table.strip(b"\0")
        if module.count(stored) != 1:
            raise CommandError("codec_tables.py does not fit this Pyodide")
        module = module.replace(stored, bytes(len(stored)))
    return module
