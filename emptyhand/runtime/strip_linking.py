"""Pyodide's interpreter, less what it offers to extension modules. The page loads none.

For their sake it exports 8,500 symbols and carries Emscripten's whole library, OpenGL and SDL
included, and links all of that at every start. Its own code and data stay as they are.
"""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from emptyhand import node
from emptyhand.cache import Cache
from emptyhand.errors import CommandError
from emptyhand.runtime import wasm

SCRIPT, MODULE = "pyodide/pyodide.asm.mjs", "pyodide/pyodide.asm.wasm"
RECIPE = (
    "emptyhand/runtime/strip_linking.py",
    "emptyhand/runtime/wasm.py",
    "emptyhand/runtime/tree_shake.mjs",
)
OPENGL = "emscripten_gl"
NAME = r"[\w$]+"


def interpreter(root: Path) -> dict[str, bytes]:
    """Its two files: Emscripten's script, and the WebAssembly module."""
    cache = Cache(root, *RECIPE)
    stock = (root / "node_modules" / MODULE).read_bytes()
    script = cache.made(lambda: _script(root, wasm.imports(stock)).encode(), b"script").read_bytes()
    mentioned = set(re.findall(NAME, script.decode()))
    return {SCRIPT: script, MODULE: wasm.exporting_only(stock, mentioned)}


def _script(root: Path, imports: set[str]) -> str:
    stock, loader = (
        (root / "node_modules" / path).read_text("utf-8")
        for path in (SCRIPT, "pyodide/pyodide.mjs")
    )
    # esbuild shakes only the top level of a module, and only where there is no direct `eval`.
    body = _replace(
        r"(?s)^async function \w+\(moduleArg={}\){(.*);return moduleRtn}.*", r"\1", stock
    )
    body = _replace(r"\beval\(", "(0,eval)(", body)
    body = _without_linking(body, {name for name in imports if not name.startswith(OPENGL)})
    body = _without_unread_properties(body, loader)
    shaken = node.run(root, "runtime/tree_shake.mjs", f"{body};export{{moduleRtn as default}}")
    body = _replace(rf"export{{({NAME}) as default}};", r"return \1", shaken)
    # The brackets have the browser compile it as it arrives, off the page's thread.
    return f"export default (async function(moduleArg){{{body}}});\n"


def _without_linking(script: str, imports: set[str]) -> str:
    """Offer the module only its `imports`, and give addresses to no other functions."""
    offered: set[str] = set()

    def offer(table: re.Match[str]) -> str:
        entries = [entry for entry in table[1].split(",") if entry.split(":")[0] in imports]
        offered.update(entry.split(":")[-1] for entry in entries)
        return f"var wasmImports={{{','.join(entries)}}}"

    script = _replace(r"var wasmImports={(.*?)}", offer, script)
    script = _replace(
        rf'(?<![\w$.])({NAME})\.(sig="\w+"|stub=true);',
        lambda note: note[0] if note[1] in offered else ";",
        script,
    )
    script = _replace(r"updateGOT\(origExports\);", "", script)
    script = _replace(r"updateTableMap\(0,wasmTable\.length\)", "", script)
    # What is left without an address, OpenGL, gets a null pointer.
    return _replace(r"rtn\.required=true", "", script)


def _without_unread_properties(script: str, loader: str) -> str:
    """Emscripten puts every export and library function on `Module`, so none looks unused."""
    export = rf'({NAME})=Module\["\1"\]=wasmExports\["{NAME}"\](\.value>>>0)?;?'
    library = rf'(?<=[;}}])Module\["({NAME})"\]={NAME};'
    rest = _replace(library, "", _replace(export, "", script)) + loader
    mentions = Counter(re.findall(NAME, rest))
    properties = set(re.findall(rf'[."]({NAME})', rest))
    # One mention of an export is its declaration.
    script = _replace(export, lambda line: line[0] if mentions[line[1]] > 1 else "", script)
    return _replace(library, lambda line: line[0] if line[1] in properties else "", script)


def _replace(pattern: str, by: str | Callable[[re.Match[str]], str], script: str) -> str:
    script, count = re.subn(pattern, by, script)
    if not count:
        raise CommandError(f"strip_linking.py does not fit this Pyodide: no {pattern}")
    return script
