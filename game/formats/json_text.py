"""JSON from outside: in any usual encoding, within limits, and with faults that name a place."""

import json
import re
from itertools import accumulate

from game.errors import FormatError
from game.formats.values import quote, without_repeats

MAX_DEPTH = 16
_MAX_DIGITS = 40
# An unclosed string matches too, or each of its escaped quotes would start a new scan.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_LAST_COMMA = re.compile(r",\s*[]}]")


def load_json(data: bytes | str, *, max_bytes: int) -> object:
    """Parse JSON that may carry a byte-order mark, or be in UTF-16."""
    if len(data) > max_bytes:
        raise FormatError("too_large", limit=max_bytes)
    text = _decode(data).lstrip("\ufeff")
    if not text.strip():
        raise FormatError("empty")
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=without_repeats, parse_int=_short_int)
    except json.JSONDecodeError as error:
        raise _explained(error) from None


def _decode(data: bytes | str) -> str:
    if isinstance(data, str):
        return data
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise FormatError("not_text", byte=error.start + 1) from None


def _check_depth(text: str) -> None:
    # The parser recurses, and in a browser a full stack ends the interpreter.
    changes = map(_DEPTH_CHANGE.__getitem__, _ALL_BUT_BRACKETS.sub("", text))
    if MAX_DEPTH + 1 in accumulate(changes):
        raise FormatError("too_deep", limit=MAX_DEPTH)


def _short_int(digits: str) -> int:
    if len(digits) > _MAX_DIGITS:
        raise FormatError("number_too_long")
    return int(digits)


def _explained(error: json.JSONDecodeError) -> FormatError:
    """Name the slips that people make when they edit or paste JSON."""
    text, rest = error.doc, error.doc[error.pos :]
    where = {"line": error.lineno, "column": error.colno}
    if not rest.strip() or error.msg.startswith("Unterminated"):
        return FormatError("json_cut_off", **where)
    if rest.startswith(("//", "/*", "#")):
        return FormatError("json_comment", **where)
    # Python points at the comma since 3.13, and before that at the bracket.
    comma = text.rfind(",", 0, error.pos + 1)
    if (found := _LAST_COMMA.match(text, max(comma, 0))) and found.end() > error.pos:
        return FormatError("json_last_comma", line=text.count("\n", 0, comma) + 1)
    return FormatError("not_json", **where, value=quote(rest[:20].partition("\n")[0] or "\n"))
