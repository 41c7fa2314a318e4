"""Reading values that came from outside, with faults that name the cause and the place."""

import json
from collections.abc import Collection, Iterable
from typing import TypeVar, cast

from game.errors import FormatError

MAX_KEYS = 100
_QUOTE_LENGTH = 40
_LIKE_A_KEY = 0.6
_VERY_LIKE_A_KEY = 0.8

T = TypeVar("T")


def quote(value: object) -> str:
    """Show a value in a message: short, and on one line."""
    text = json.dumps(value, ensure_ascii=False, default=repr)
    shown = "".join(map(_visible, text[:_QUOTE_LENGTH]))
    return shown + "…" if len(text) > _QUOTE_LENGTH else shown


def _visible(char: str) -> str:
    return char if char.isprintable() else json.dumps(char).strip('"')


def without_repeats(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """Make an object's fields, unless a key is given twice."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise FormatError("repeated", place=quote(key))
        fields[key] = value
    return fields


def fold(word: str) -> str:
    """Drop what people vary without meaning to: letter case, spaces, hyphens and underscores."""
    return "".join(word.lower().replace("-", "").replace("_", "").split())


def as_fields(
    value: object, place: str, known: Collection[str], *, allow_others: bool = False
) -> dict[str, object]:
    """Read an object, with its keys spelt as in `known`.

    With `allow_others`, a strange key is skipped unless it looks like a slip for a missing one.
    """
    if not isinstance(value, dict):
        raise FormatError("not_object", place=place, value=quote(value))
    if len(value) > MAX_KEYS:
        raise FormatError("too_many", place=place, limit=MAX_KEYS)
    if all(map(known.__contains__, value)):
        return value
    spelling = {fold(key): key for key in known}
    fields = without_repeats(
        (spelling[fold(key)], item) for key, item in value.items() if fold(key) in spelling
    )
    absent = [key for key in known if key not in fields]
    for key in (key for key in value if fold(key) not in spelling):
        suspects, likeness = (absent, _VERY_LIKE_A_KEY) if allow_others else (known, _LIKE_A_KEY)
        if nearest := _nearest(key, suspects, likeness):
            raise FormatError("misspelt", place=place, value=quote(key), nearest=quote(nearest))
        if not allow_others:
            raise FormatError("unknown", place=place, value=quote(key), choices=_listed(known))
    return fields


def _nearest(word: str, words: Collection[str], likeness: float) -> str | None:
    from difflib import get_close_matches  # Slow to import, and rarely needed.

    typed, spelling = fold(word[:_QUOTE_LENGTH]), {fold(each): each for each in words}
    # Two letters swapped in a short word leave too little alike for `difflib`.
    jumbled = [each for each in spelling if sorted(each) == sorted(typed)]
    matches = jumbled or get_close_matches(typed, spelling, n=1, cutoff=likeness)
    return spelling[matches[0]] if matches else None


def _listed(choices: Iterable[object]) -> str:
    return ", ".join(map(quote, choices))


def required(fields: dict[str, object], key: str, within: str = "") -> object:
    """Return a field that has no default."""
    if key not in fields:
        raise FormatError("missing", place=f"{within}.{key}" if within else key)
    return fields[key]


def as_list(value: object, place: str, limit: int) -> list[object]:
    """Read a list of at most `limit` entries."""
    if not isinstance(value, list):
        raise FormatError("not_list", place=place, value=quote(value))
    if len(value) > limit:
        raise FormatError("too_many", place=place, limit=limit)
    return value


def as_string(value: object, place: str, limit: int) -> str:
    """Read text of at most `limit` characters."""
    if not isinstance(value, str):
        raise FormatError("not_string", place=place, value=quote(value))
    if len(value) > limit:
        raise FormatError("too_long", place=place, limit=limit)
    return value


def as_flag(value: object, place: str) -> bool:
    """Read true or false."""
    if not isinstance(value, bool):
        raise FormatError("not_flag", place=place, value=quote(value))
    return value


def as_int(value: object, place: str, low: int, high: int) -> int:
    """Read a whole number from `low` to `high`, both included."""
    number = value if type(value) is int else whole(value)
    if number is None or not low <= number <= high:
        raise FormatError("not_in_range", place=place, low=low, high=high, value=quote(value))
    return number


def whole(value: object) -> int | None:
    """Return a whole number, which JSON may also write as `7.0`; None for anything else."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    return None


def as_choice(value: object, place: str, choices: Collection[T]) -> T:
    """Read one of `choices`; a word may differ in letter case and spacing."""
    if type(value) in (str, int) and value in choices:
        return cast("T", value)
    for choice in choices:
        if isinstance(value, str) and isinstance(choice, str):
            if fold(value) == fold(choice):
                return choice
        elif whole(value) == choice:
            return choice
    raise FormatError("not_one_of", place=place, choices=_listed(choices), value=quote(value))
