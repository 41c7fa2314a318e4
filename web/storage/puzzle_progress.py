"""What a device remembers of puzzles. A puzzle's name is its level and seed: `2-9f2c41d0`."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, TypeVar

from game.errors import FormatError
from game.formats import codec

KEY = "puzzles"
NAME = re.compile("[123]-[a-z0-9]{8}")

_DAY = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")
_Slips = Annotated[int, codec.between(0, 2**31)]
_Value = TypeVar("_Value")


class PuzzleResult(NamedTuple):
    begun: int
    """In seconds since 1970."""
    slips: _Slips = 0
    """Wrong moves and hints."""
    solved: bool = False


class PuzzleProgress(NamedTuple):
    run: Mapping[str, PuzzleResult] = {}
    """Every puzzle of the endless run, by name."""
    days: Mapping[str, int] = {}
    """The slips in each puzzle of the day that was solved, by its date."""

    def to_data(self) -> dict[str, object]:
        run = {name: codec.to_data(result) for name, result in self.run.items()}
        return {"run": run, "days": dict(self.days)}


def read(data: object) -> PuzzleProgress:
    """All that can be read of what `to_data` wrote."""
    fields = data if isinstance(data, dict) else {}
    return PuzzleProgress(
        _entries(fields.get("run"), NAME, PuzzleResult), _entries(fields.get("days"), _DAY, _Slips)
    )


def merged(a: PuzzleProgress, b: PuzzleProgress) -> PuzzleProgress:
    """All that either holds. Their order makes no difference, and nor does merging again."""
    return PuzzleProgress(_joined(a.run, b.run, _furthest), _joined(a.days, b.days, min))


def _furthest(a: PuzzleResult, b: PuzzleResult) -> PuzzleResult:
    return PuzzleResult(min(a.begun, b.begun), max(a.slips, b.slips), a.solved or b.solved)


def _joined(
    a: Mapping[str, _Value], b: Mapping[str, _Value], join: Callable[[_Value, _Value], _Value]
) -> dict[str, _Value]:
    return {**a, **b} | {key: join(a[key], b[key]) for key in a.keys() & b.keys()}


def _entries(data: object, keys: re.Pattern[str], kind: object) -> dict[str, Any]:
    entries = {}
    for key, value in data.items() if isinstance(data, dict) else ():
        with suppress(FormatError):
            if keys.fullmatch(key):
                entries[key] = codec.read(kind, value, key)
    return entries
