"""Finds puzzles without holding the page, and has the run's next one ready before it is wanted."""

import asyncio
from collections.abc import Generator

from game.puzzles.maker import Puzzle, make
from web.browser.scope import Scope
from web.browser.timing import now, sliced
from web.puzzles import endless_run
from web.puzzles.puzzle_names import seed_and_level
from web.storage.puzzle_progress import PuzzleProgress

_SLICE_SECONDS = 0.008


async def find(name: str) -> Puzzle:
    return await sliced(_in_slices(make(*seed_and_level(name))))


def _in_slices(work: Generator[None, None, Puzzle]) -> Generator[None, None, Puzzle]:
    """Most steps of the search take less time than a break does, so several go together."""
    try:
        while True:
            end = now() + _SLICE_SECONDS
            while now() < end:
                next(work)
            yield
    except StopIteration as done:
        puzzle: Puzzle = done.value
        return puzzle


class Supply:
    def __init__(self, scope: Scope) -> None:
        self._search = Scope(scope)
        self._kind: tuple[str, int] | None = None

    def prepare(self, progress: PuzzleProgress) -> None:
        """Begin to look for the puzzle that would follow `progress`."""
        if (kind := endless_run.next_kind(progress)) != self._kind:
            self._search.clear()
            self._kind, self._name = kind, endless_run.new_name(*kind)
            self._found = asyncio.ensure_future(find(self._name))
            self._search.defer(self._found.cancel)

    async def take(self, progress: PuzzleProgress) -> tuple[str, Puzzle]:
        """The puzzle that follows `progress`, and its name."""
        self.prepare(progress)
        self._kind = None
        return self._name, await self._found
