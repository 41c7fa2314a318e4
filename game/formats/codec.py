"""Typed values as JSON and back. The annotations say what may be read.

A named tuple is written by name, with its defaults left out, so a new field that has a default
changes no stored text and no digest. A class with `from_data` and `to_data` has a form of its own.
"""

import json
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from game.errors import FormatError
from game.formats.json_text import load_json
from game.formats.values import as_choice, as_fields, as_flag, as_int, as_list, as_string, quote

Reader = Callable[[Any, str], Any]
"""Takes parsed JSON and its place, and returns a value or raises `FormatError`."""

_LARGEST = 2**48
_FEW_BRACKETS = 64
_SCALARS = frozenset((str, int, float, bool, NoneType))
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, sort_keys=True).encode


class Limit(NamedTuple):
    """For `Annotated`: a limit with a fault of its own. Anything else there is a predicate."""

    check: Reader


def between(low: int, high: int) -> Limit:
    """Limit a whole number; both ends are included."""
    return Limit(partial(as_int, low=low, high=high))


def one_of(choices: Collection[object]) -> Limit:
    """Limit a word or a number to these."""
    return Limit(partial(as_choice, choices=choices))


def at_most(limit: int) -> Limit:
    """Limit the length of a text or a tuple."""

    def check(value: object, place: str) -> object:
        if isinstance(value, str):
            return as_string(value, place, limit)
        return as_list(value, place, limit) if isinstance(value, list) else value

    return Limit(check)


def matching(pattern: str) -> Callable[[str], object]:
    """Limit a text to those that fit a pattern."""
    return re.compile(pattern).fullmatch


def write(value: object) -> str:
    """Write compact JSON in ASCII, with sorted keys: the same value always gives the same text."""
    return _encode(to_data(value))


def to_data(value: Any) -> Any:
    """Return what `write` writes, to embed in other JSON."""
    if type(value) in _SCALARS:
        return value
    if hasattr(value, "to_data"):
        return value.to_data()
    if hasattr(value, "_fields"):
        defaults, fields = value._field_defaults, zip(value._fields, value, strict=True)
        return {key: to_data(item) for key, item in fields if item != defaults.get(key, ...)}
    if isinstance(value, tuple | list):
        return [item if type(item) in _SCALARS else to_data(item) for item in value]
    return value


def parse(text: str, limit: int) -> Any:
    """Parse JSON that a program wrote, of at most `limit` characters, or raise `FormatError`."""
    # Most messages have too few brackets to nest deeply, and need no slow look at them.
    if len(text) <= limit and text.count("[") + text.count("{") <= _FEW_BRACKETS:
        with suppress(ValueError):
            return json.loads(text)
    return load_json(text, max_bytes=limit)


def read(kind: Any, data: object, place: str = "", *, allow_others: bool = False) -> Any:
    """Return parsed JSON as a value of this type, or raise `FormatError`.

    With `allow_others`, the outermost object may have keys that its type does not know.
    """
    place = place or kind.__name__
    if allow_others:
        data = as_fields(data, place, kind._fields, allow_others=True)
    return _reader(kind)(data, place)


@cache
def _reader(kind: Any) -> Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return partial(_limited, _reader(arguments[0]), arguments[1:])
    if origin is Literal:
        return one_of(arguments).check
    if origin in (Union, UnionType):
        [inner] = (_reader(argument) for argument in arguments if argument is not NoneType)
        return lambda data, place: None if data is None else inner(data, place)
    if origin in (tuple, Sequence):
        return partial(_many, _reader(arguments[0]))
    return _PLAIN.get(kind) or getattr(kind, "from_data", None) or _named_tuple(kind)


def _limited(inner: Reader, limits: tuple[Any, ...], data: object, place: str) -> object:
    for limit in limits:
        if isinstance(limit, Limit):
            data = limit.check(data, place)
    value = inner(data, place)
    for limit in limits:
        if not (isinstance(limit, Limit) or limit(value)):
            raise FormatError("not_allowed", place=place, value=quote(data))
    return value


def _many(inner: Reader, data: object, place: str) -> tuple[object, ...]:
    entries = enumerate(as_list(data, place, _LARGEST))
    return tuple([inner(entry, f"{place}[{index}]") for index, entry in entries])


def _named_tuple(kind: Any) -> Reader:
    readers = {key: _reader(hint) for key, hint in kind.__annotations__.items()}
    needed = [key for key in readers if key not in kind._field_defaults]

    def read_fields(data: object, place: str) -> object:
        fields = as_fields(data, place, readers)
        for key in needed:
            if key not in fields:
                raise FormatError("missing", place=f"{place}.{key}")
        return kind(**{key: readers[key](item, f"{place}.{key}") for key, item in fields.items()})

    return read_fields


def _duration(data: object, place: str) -> float:
    if (type(data) is float or type(data) is int) and 0 <= data < _LARGEST:
        return data
    raise FormatError("not_allowed", place=place, value=quote(data))


_PLAIN: dict[type, Reader] = {
    str: lambda data, place: as_string(data, place, _LARGEST),
    int: lambda data, place: as_int(data, place, -_LARGEST, _LARGEST),
    bool: as_flag,
    float: _duration,
    object: lambda data, _: data,
}
