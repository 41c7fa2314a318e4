"""The stars that have been earned: for each stage, the aims met in any game of it."""

from collections.abc import Iterable
from typing import TypeAlias

from web.ladder.stages import STAGES, Stage
from web.storage.history_store import Store

KEY = "ladder"
Stars: TypeAlias = dict[str, list[str]]


def merged(one: object, other: object) -> dict[str, Stars]:
    """Two stored values as one, with every star of both. What cannot be read counts as none.

    Stages and aims that only another release knows are kept.
    """
    first, second = _stars(one), _stars(other)
    stages = sorted(first.keys() | second.keys())
    return {"stars": {key: sorted({*first.get(key, ()), *second.get(key, ())}) for key in stages}}


def add(store: Store, stage: Stage, aims: Iterable[str]) -> None:
    store.write(KEY, merged(store.read(KEY), {"stars": {stage.name: list(aims)}}))


class LadderProgress:
    """The stars as they are stored at this moment."""

    def __init__(self, store: Store) -> None:
        self._stars = _stars(store.read(KEY))

    def of(self, stage: Stage) -> list[str]:
        return [aim for aim in stage.aims if aim in self._stars.get(stage.name, ())]

    @property
    def total(self) -> int:
        return sum(len(self.of(stage)) for stage in STAGES)

    @property
    def next_stage(self) -> Stage | None:
        """The stage above the highest one won, or else the lowest with a star to earn."""
        won = [index for index, stage in enumerate(STAGES) if "win" in self.of(stage)]
        above = STAGES[max(won, default=-1) + 1 :]
        unfinished = (stage for stage in STAGES if len(self.of(stage)) < len(stage.aims))
        return next(iter(above), None) or next(unfinished, None)


def _stars(stored: object) -> Stars:
    stars = stored.get("stars") if isinstance(stored, dict) else None
    entries = stars.items() if isinstance(stars, dict) else ()
    return {
        stage: [aim for aim in aims if isinstance(aim, str)]
        for stage, aims in entries
        if isinstance(aims, list)
    }
