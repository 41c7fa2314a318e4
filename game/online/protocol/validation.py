"""Reading JSON into named tuples, checked against their annotations.

`write` turns a named tuple into a list; `reader` makes the function that takes it back.
"""

import json
import re
from collections.abc import Callable
from functools import cache, lru_cache
from operator import call
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from game.cards import CARDS, Card
from game.errors import FormatError
from game.formats.json_text import load_json
from game.moves import DEAL, Move
from game.rules import OPTIONS, Rules, as_rules

Reader = Callable[[Any], Any]

_LARGEST = 2**48
_FEW_BRACKETS = 64


class ProtocolError(ValueError):
    """A peer's message, or a save, that is not as the protocol says."""


def require(condition: object, fault: str) -> None:
    """Refuse what a peer sent, unless the condition holds."""
    if not condition:
        raise ProtocolError(fault)


def matching(pattern: str) -> Callable[[str], object]:
    """Return a check for `Annotated`: the whole text fits the pattern."""
    return re.compile(pattern).fullmatch


def at_most(limit: int) -> Callable[[Any], object]:
    """Return a check for `Annotated`: the text or tuple is no longer than this."""
    return lambda value: len(value) <= limit


@lru_cache(maxsize=1024)
def _is_notation(text: str) -> bool:
    return str(Move.parse(text)) == text


Count = Annotated[int, lambda number: number >= 0]
Hex = Annotated[str, matching("[0-9a-f]{64}")]
"""32 bytes: a key, a digest, a secret or a share of one."""
Signature = Annotated[str, matching("[0-9a-f]{128}")]
Notation = Annotated[str, _is_notation]


write = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
"""Write a value as compact JSON, in ASCII."""


def parse(text: str, limit: int) -> Any:
    """Parse JSON of at most `limit` characters, or raise `ProtocolError`."""
    # Most messages have too few brackets to nest deeply, and need no slow look at them.
    harmless = len(text) <= limit and text.count("[") + text.count("{") <= _FEW_BRACKETS
    try:
        return json.loads(text) if harmless else load_json(text, max_bytes=limit)
    except ValueError as error:
        raise ProtocolError(str(error)) from None


def read(shape: Any, value: object) -> Any:
    """Return parsed JSON as a value of this type, or raise `ProtocolError`."""
    try:
        return reader(shape)(value)
    except FormatError as error:
        raise ProtocolError(str(error)) from None


def conforms(shape: Any, value: object) -> bool:
    """Tell whether a peer would take this value as one of this type."""
    try:
        read(shape, json.loads(write(value)))
    except ProtocolError:
        return False
    return True


@cache
def reader(shape: Any) -> Reader:
    """Return the function that reads one type."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _checked(reader(arguments[0]), arguments[1])
    if origin is Literal:
        return _one_of({word: word for word in arguments})
    if origin in (Union, UnionType):
        [kind] = (argument for argument in arguments if argument is not NoneType)
        return _optional(reader(kind))
    if origin is tuple:
        return _many(reader(arguments[0]))
    if shape in _PLAIN:
        return _PLAIN[shape]
    record = _record(shape)
    return _checked(record, _ENGINE_CHECKS[shape]) if shape in _ENGINE_CHECKS else record


def _checked(inner: Reader, check: Callable[[Any], object]) -> Reader:
    def checked(value: object) -> object:
        if check(result := inner(value)):
            return result
        raise ProtocolError("a value that is not allowed")

    return checked


def _one_of(choices: dict[str, object]) -> Reader:
    def one_of(value: object) -> object:
        if type(value) is str and value in choices:
            return choices[value]
        raise ProtocolError("a word that is not allowed")

    return one_of


def _optional(inner: Reader) -> Reader:
    return lambda value: None if value is None else inner(value)


def _many(inner: Reader) -> Reader:
    def many(value: object) -> object:
        if type(value) is list:
            return tuple(map(inner, value))
        raise ProtocolError("not a list")

    return many


def _record(shape: Any) -> Reader:
    fields = [reader(hint) for hint in get_type_hints(shape, include_extras=True).values()]
    least = len(fields) - len(shape._field_defaults)

    def record(value: object) -> object:
        if type(value) is list and least <= len(value) <= len(fields):
            return shape(*map(call, fields, value))
        raise ProtocolError(f"not the fields of {shape.__name__}")

    return record


def _text(value: object) -> str:
    if type(value) is str:
        return value
    raise ProtocolError("not text")


def _flag(value: object) -> bool:
    if type(value) is bool:
        return value
    raise ProtocolError("not true or false")


def _whole(value: object) -> int:
    if type(value) is int and -_LARGEST < value < _LARGEST:
        return value
    raise ProtocolError("not a whole number")


def _time(value: object) -> float:
    if (type(value) is float or type(value) is int) and 0 <= value < _LARGEST:
        return value
    raise ProtocolError("not a time")


@lru_cache(maxsize=4)
def _are_rules(rules: Rules) -> bool:
    return rules == as_rules(rules.preset, dict(zip(OPTIONS, rules[1:], strict=True)))


_PLAIN: dict[type, Reader] = {
    str: _text,
    bool: _flag,
    int: _whole,
    float: _time,
    Card: _one_of({str(card): card for card in CARDS}),
}
_ENGINE_CHECKS: dict[type, Callable[[Any], object]] = {
    Move: lambda move: move == DEAL or move.is_plain(),
    Rules: _are_rules,
}
