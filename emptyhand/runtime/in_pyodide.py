"""The part of the build that runs inside Pyodide, whose bytecode is not the builder's."""

import binascii
import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER


def bytecode(sources: dict[str, str]) -> dict[str, str]:
    """Each source as a `.pyc` file in hex, without docstrings and assertions."""
    return {path: binascii.hexlify(_pyc(path, source)).decode() for path, source in sources.items()}


def _pyc(path: str, source: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def imported(groups: list[list[str]]) -> list[list[str]]:
    """The files that the first group of imports needs, then what each other group adds."""
    first, *others = groups
    files = [_import(first)]
    shared = dict(sys.modules)
    for group in others:
        files.append(sorted(set(_import(group)) - set(files[0])))
        for name in sys.modules.keys() - shared.keys():
            del sys.modules[name]
    return files


def _import(names: list[str]) -> list[str]:
    for name in names:
        import_module(name)
    origins = (getattr(vars(module).get("__spec__"), "origin", None) for module in _modules())
    return sorted({origin.partition(".zip/")[2] for origin in origins if origin} - {""})


def _modules() -> list[object]:
    return [module for module in sys.modules.values() if isinstance(module, type(sys))]


def answer(task: str, given: str) -> str:
    """Run one of the tasks above, from JSON to JSON."""
    function = bytecode if task == "bytecode" else imported
    return json.dumps(function(json.loads(given)))
