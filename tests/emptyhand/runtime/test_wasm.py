"""Editing a WebAssembly module."""

from emptyhand.runtime import wasm

HEADER = b"\0asm\1\0\0\0"
IMPORTS = b"\2\x16\2" + b"\3env\3log\0\0" + b"\3GOT\3top\3\x7f\1"
LONG = b"\0\xac\2" + bytes(300)
START, SPARE = b"\5start\0\x80\1", b"\5spare\3\0"


def test_imports_are_named():
    assert wasm.imports(HEADER + LONG + IMPORTS) == {"log", "top"}


def test_only_the_unwanted_exports_go():
    module = HEADER + IMPORTS + b"\7\x12\2" + SPARE + START + LONG
    assert wasm.exporting_only(module, {"start"}) == HEADER + IMPORTS + b"\7\x0a\1" + START + LONG
    assert wasm.exporting_only(module, {"start", "spare"}) == module
