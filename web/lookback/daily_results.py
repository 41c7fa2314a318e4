"""The score of each day's first try, which outlives the game in History. No browser here."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from itertools import count
from typing import Any

from game.formats.codec import read
from game.formats.values import as_int
from game.record import Record
from web.lookback import daily_deal, finished_games
from web.lookback.daily_deal import DailyScore
from web.storage.history_store import GAMES, Store, winners_of
from web.storage.saved_game import LATEST_TIME

KEY = "daily"
SEED = re.compile(rf"{daily_deal.SEED_PREFIX}([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})")

_Entries = dict[str, dict[str, Any]]


def merged(one: object, other: object) -> dict[str, _Entries]:
    """Two stored values as one, with every day of both. What cannot be read counts as no day.

    Of two scores for one day the earlier stays, since only the first try counts.
    """
    entries = [*_entries(one).items(), *_entries(other).items()]
    entries.sort(key=lambda entry: (entry[1]["at"], sorted(map(repr, entry[1].items()))))
    return {"days": dict(sorted(dict(reversed(entries)).items()))}


def is_daily(record: Record) -> bool:
    """Whether a game is of some date's deal."""
    return SEED.fullmatch(record.seed) is not None


def add(store: Store, record: Record, at: int) -> None:
    """Keep a finished game's score under the date of its deal, whenever it ended."""
    entry = {**daily_deal.score(record)._asdict(), "at": at}
    stored = merged(store.read(KEY), None)
    if (day := daily_deal.day_of(record)) not in stored["days"]:
        store.write(KEY, merged(stored, {"days": {day: entry}}))


def scores(store: Store) -> dict[str, DailyScore]:
    """Every day's score. Those that release 1.0.0 kept only in History are added first."""
    known = set(_entries(store.read(KEY)))
    for key in store.keys(GAMES):
        seed = SEED.search(store.text(key) or "")
        if seed and seed[1] not in known and (game := finished_games.read(store, key)):
            record = game.record
            if game.counted and is_daily(record) and winners_of(record):
                add(store, record, game.at)
    return {day: _score(entry) for day, entry in _entries(store.read(KEY)).items()}


def streak(days: Collection[str], today: date) -> int:
    """The days in a row that have been played. Today's being unplayed does not end it yet.

    It takes in tomorrow, for someone who has played that and then travelled west.
    """
    played, now = _ordinals(days), today.toordinal()
    last = next((day for day in (now + 1, now, now - 1) if day in played), now)
    return _run_to(last, played)


def best_streak(days: Collection[str]) -> int:
    played = _ordinals(days)
    return max((_run_to(day, played) for day in played if day + 1 not in played), default=0)


def _ordinals(days: Collection[str]) -> set[int]:
    return {date.fromisoformat(day).toordinal() for day in days}


def _run_to(last: int, played: Collection[int]) -> int:
    return next(length for length in count() if last - length not in played)


def _entries(stored: object) -> _Entries:
    days = stored.get("days") if isinstance(stored, dict) else None
    entries = {}
    for day, entry in days.items() if isinstance(days, dict) else ():
        with suppress(ValueError):
            _score(entry)
            as_int(entry.get("at"), "at", 0, LATEST_TIME)
            entries[date.fromisoformat(day).isoformat()] = entry
    return entries


def _score(entry: object) -> DailyScore:
    score: DailyScore = read(DailyScore, entry, allow_others=True)
    return score
