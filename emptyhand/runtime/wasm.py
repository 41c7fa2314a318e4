"""Reads a WebAssembly module's imports, and removes exports from it."""

from collections.abc import Container
from io import BytesIO

HEADER_BYTES = 8
IMPORTS, EXPORTS = 2, 7
FUNCTION, GLOBAL = 0, 3


def imports(module: bytes) -> set[str]:
    """The names of the functions and globals that `module` must be given."""
    section = BytesIO(dict(_sections(module))[IMPORTS])
    names = set()
    for _ in range(_read_number(section)):
        _namespace, name, [kind] = _read_sized(section), _read_sized(section), section.read(1)
        if kind == FUNCTION:
            _read_number(section)
        elif kind == GLOBAL:
            section.read(2)
        else:
            raise ValueError(f"the import {name.decode()} is neither a function nor a global")
        names.add(name.decode())
    return names


def exporting_only(module: bytes, wanted: Container[str]) -> bytes:
    """`module` with the same code and data, but only those of its exports that are `wanted`."""
    return module[:HEADER_BYTES] + b"".join(
        bytes([kind]) + _sized(_only(content, wanted) if kind == EXPORTS else content)
        for kind, content in _sections(module)
    )


def _only(exports: bytes, wanted: Container[str]) -> bytes:
    section = BytesIO(exports)
    kept = []
    for _ in range(_read_number(section)):
        name, kind, index = _read_sized(section), section.read(1), _read_number(section)
        if name.decode() in wanted:
            kept.append(_sized(name) + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _sections(module: bytes) -> list[tuple[int, bytes]]:
    stream = BytesIO(module[HEADER_BYTES:])
    return [(kind[0], _read_sized(stream)) for kind in iter(lambda: stream.read(1), b"")]


def _read_sized(stream: BytesIO) -> bytes:
    return stream.read(_read_number(stream))


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _read_number(stream: BytesIO) -> int:
    """Numbers are in LEB128: seven bits to a byte, lowest first, the top bit saying "more"."""
    [byte] = stream.read(1)
    return byte & 0x7F | (_read_number(stream) << 7 if byte & 0x80 else 0)


def _number(value: int) -> bytes:
    low, rest = value & 0x7F, value >> 7
    return bytes([low | 0x80]) + _number(rest) if rest else bytes([low])
