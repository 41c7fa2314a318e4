"""The progress file as text: writing it, and checking all of it before any is used."""

import json
import re
from collections.abc import Callable, Generator, Mapping
from typing import Any, NamedTuple

from game.errors import FormatError
from game.formats import codec
from game.formats.json_text import load_json
from game.formats.values import as_choice, as_fields, quote, required, whole
from game.record import as_record
from game.rules import PRESETS
from web.lookback.finished_games import as_finished_game
from web.lookback.outcomes import as_outcome
from web.lookback.win_counts import WinCount
from web.storage.history_store import Tally, name_of
from web.storage.saved_game import as_save
from web.transfer import small_values

ABOUT = "empty-hand-progress"
FORMAT = 1
MAX_BYTES = 20_000_000
"""Twice what a browser stores for a site, even if an editor saves it as UTF-16."""
MOST_ENTRIES = 5000

_MARGIN = "> \t\xa0"
_LABEL = re.compile(r"[0-9]{14}\.[0-9a-f]{12}\.[0-9a-f]{12}")
_SAVE_ID = re.compile("[0-9a-z]{1,40}")


class NotProgressError(ValueError):
    """The text is JSON, but of something else."""


class ProgressFile(NamedTuple):
    """Each entry is plain JSON that has passed its section's check."""

    games: Mapping[str, Any]
    outcomes: Mapping[str, Any]
    saves: Mapping[str, Any]
    tallies: Mapping[str, Any]
    values: Mapping[str, Any]
    counts: tuple[WinCount, ...]

    def dumps(self) -> str:
        """ASCII in short lines with no spaces to lose, which mail programs leave alone."""
        data = {"about": ABOUT, "format": FORMAT, **self._asdict()}
        data["counts"] = codec.to_data(self.counts)
        return json.dumps(data, indent=0, separators=(",", ":")) + "\n"


def from_message(text: str) -> str:
    """The file in a pasted mail or note, without quote marks, a greeting or a signature."""
    if len(text) > MAX_BYTES:
        return text
    lines = (line.lstrip(_MARGIN).rstrip() for line in text.split("\n"))
    bare = "\n".join(lines)
    start, end = bare.find("{"), bare.rfind("}")
    return bare[start : end + 1] if 0 <= start < end else bare


def loads(text: bytes | str) -> Generator[None, None, ProgressFile]:
    """Read a file a slice at a time, or raise `FormatError` or `NotProgressError`."""
    data = load_json(text, max_bytes=MAX_BYTES)
    if not isinstance(data, dict) or data.get("about") != ABOUT:
        raise NotProgressError
    if (whole(version := required(data, "format")) or 0) > FORMAT:
        raise FormatError("newer_format", value=quote(version))
    as_choice(version, "format", [FORMAT])
    fields = as_fields(data, "file", ProgressFile._fields, allow_others=True)
    sections = {}
    for section, check in CHECKS.items():
        sections[section] = _entries(required(fields, section), section)
        for name, entry in sections[section].items():
            yield
            check(name, entry)
    counts = codec.read(tuple[WinCount, ...], required(fields, "counts"), "counts")
    return ProgressFile(**sections, counts=counts)


def _entries(data: object, place: str) -> dict[str, object]:
    if not isinstance(data, dict):
        raise FormatError("not_object", place=place, value=quote(data))
    if len(data) > MOST_ENTRIES:
        raise FormatError("too_many", place=place, limit=MOST_ENTRIES)
    return data


def _check_name(name: str, place: str, is_allowed: object) -> None:
    if not is_allowed:
        raise FormatError("not_allowed", place=place, value=quote(name))


def _check_game(label: str, entry: object) -> None:
    # The label holds digests of the deal and the moves, so it shows any change to them.
    name = name_of(as_finished_game(entry).record)
    _check_name(label, "games", _LABEL.fullmatch(label) and label.endswith(name))


def _check_outcome(label: str, entry: object) -> None:
    _check_name(label, "outcomes", _LABEL.fullmatch(label))
    as_outcome(entry, "outcomes")


def _check_save(name: str, entry: object) -> None:
    _check_name(name, "saves", _SAVE_ID.fullmatch(name))
    save = as_save(entry)
    as_choice(save.kind, "saves.kind", ["local"])
    as_record(save.data)


def _check_tally(game: str, entry: object) -> None:
    as_choice(game, "tallies", PRESETS)
    codec.read(Tally, entry, f"tallies.{game}", allow_others=True)


CHECKS: dict[str, Callable[[str, object], None]] = {
    "games": _check_game,
    "outcomes": _check_outcome,
    "saves": _check_save,
    "tallies": _check_tally,
    "values": small_values.check,
}
"""For each section, what raises `FormatError` for an entry that does not belong in it."""
