"""The puzzle screen: the endless run, the puzzle of the day, and a puzzle from a link."""

import time

from js import document

from game.puzzles.maker import Puzzle
from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, fill, find, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.puzzles import endless_run, puzzle_names, supply
from web.puzzles.endless_run import STEPS_A_LEVEL
from web.puzzles.puzzle_board import PuzzleBoard
from web.setup import rule_list
from web.storage import puzzle_progress, store
from web.storage.puzzle_progress import PuzzleProgress, PuzzleResult, merged
from web.table import sound
from web.widgets import sharing

_SETTLE_SECONDS = 0.5
"""The search for the next puzzle waits until this one has been drawn."""
_NO_PART_IN_PUZZLES = (
    "hand_size",
    "first_card",
    "last_card",
    "turn_seconds",
    "on_timeout",
    "remove_after",
)


async def show_run() -> None:
    progress = _stored()
    name = endless_run.unfinished(progress) or endless_run.new_name(
        *endless_run.next_kind(progress)
    )
    puzzle = await supply.find(name)
    PuzzleScreen().show(name, puzzle, in_run=True)


async def show_daily() -> None:
    await _show_named(puzzle_names.of_day(_today()))


async def follow(fragment: str) -> None:
    """Show the puzzle in a link, or say that the link is not whole."""
    if name := puzzle_names.in_link(fragment):
        await _show_named(name)
    else:
        screen.show_in_address_bar("")
        dialog = Dialog(screen.showing, say("puzzles.link.refused"), "modal.notice")
        close = dialog.button(say("trouble.close"), dialog.close, "button.primary")
        dialog.show(el("p", say("puzzles.link.cut_off"), role="alert"), el("div.actions", close))


async def _show_named(name: str) -> None:
    puzzle = await supply.find(name)
    PuzzleScreen().show(name, puzzle, in_run=False)


def _today() -> str:
    return time.strftime("%Y-%m-%d")


def _stored() -> PuzzleProgress:
    return puzzle_progress.read(store.read(puzzle_progress.KEY))


class PuzzleScreen:
    """Shows one puzzle after another, and keeps their results."""

    def __init__(self) -> None:
        scope, self._main = screen.enter("puzzle")
        self._scope, self._board, self._supply = scope, Scope(scope), supply.Supply(scope)
        self._progress = _stored()
        self._title, self._standing = el("h1"), el("p.standing")
        self._header = el(
            "header",
            scope.icon_button("back", say("lookback.back"), screen.go_home),
            el("div", self._title, self._standing),
            scope.icon_button("help", say("puzzles.about.title"), self._explain),
            scope.icon_button("share", say("puzzles.link.share"), self._share),
        )
        page_events.count(scope, "untranslatables")
        scope.defer(lambda: screen.show_in_address_bar(""))
        sound.wake_on_touch(scope)

    def show(self, name: str, puzzle: Puzzle, *, in_run: bool) -> None:
        self._name, self._puzzle, self._in_run = name, puzzle, in_run
        self._day = _today() if name == puzzle_names.of_day(_today()) else None
        begun = PuzzleResult(endless_run.next_moment(self._progress, time.time()))
        self._result = self._progress.run.get(name, begun) if in_run else begun
        self._board.clear()
        board = PuzzleBoard(self._board, puzzle, self._slipped, self._solved, self._go_onward)
        document.documentElement.dataset.game = puzzle.record.rules.preset
        screen.show_in_address_bar("#puzzles" if in_run else puzzle_names.fragment_of(name))
        fill(self._main, self._header, *board.elements)
        self._keep()
        board.show()
        page_events.send("content-replaced")

    def _slipped(self) -> None:
        self._result = self._result._replace(slips=self._result.slips + 1)
        self._keep()

    def _solved(self) -> None:
        self._result = self._result._replace(solved=True)
        level = endless_run.level(self._progress)
        self._keep()
        if (reached := endless_run.level(self._progress)) > level:
            screen.toast(say("puzzles.level_up", number=reached))

    def _keep(self) -> None:
        """Store the result so far, with whatever another tab has stored meanwhile."""
        result = self._result
        news = PuzzleProgress(
            run={self._name: result} if self._in_run else {},
            days={self._day: result.slips} if self._day and result.solved else {},
        )
        self._progress = merged(merged(self._progress, _stored()), news)
        store.write(puzzle_progress.KEY, self._progress.to_data())
        self._show_standing()
        self._board.after(_SETTLE_SECONDS, self._prepare)

    def _prepare(self) -> None:
        solved = {self._name: self._result._replace(solved=True)} if self._in_run else {}
        self._supply.prepare(merged(self._progress, PuzzleProgress(solved)))

    def _go_onward(self) -> None:
        update(find(".puzzle-controls button"), aria_busy=True)
        self._board.clear()
        self._scope.spawn(self._show_next())

    async def _show_next(self) -> None:
        if name := endless_run.unfinished(self._progress):
            self.show(name, await supply.find(name), in_run=True)
        else:
            self.show(*await self._supply.take(self._progress), in_run=True)

    def _show_standing(self) -> None:
        level = say("puzzles.level", number=self._puzzle.level)
        if not self._in_run:
            self._title.textContent = say("home.daily_puzzle" if self._day else "puzzles.shared")
            is_done = self._day in self._progress.days
            done = el("strong", say("puzzles.stage.solved")) if is_done else None
            fill(self._standing, level, " ", done)
            return
        solved = sum(result.solved for result in self._progress.run.values())
        self._title.textContent = say("puzzles.title", number=solved + (not self._result.solved))
        climbed = endless_run.steps(self._progress) - (self._puzzle.level - 1) * STEPS_A_LEVEL
        fill(self._standing, level, _stars(min(max(climbed, 0), STEPS_A_LEVEL)))

    def _explain(self) -> None:
        dialog = Dialog(self._scope, say("puzzles.about.title"))
        dialog.show(
            el("p", say("puzzles.about.goal")),
            el("p", say("puzzles.about.run")) if self._in_run else None,
            el("h3", say(f"home.names.{self._puzzle.record.rules.preset}")),
            rule_list.in_force(self._puzzle.record.rules, but=_NO_PART_IN_PUZZLES),
            el("div.actions", dialog.button(say("trouble.close"), dialog.close, "button.primary")),
        )

    def _share(self) -> None:
        link = sharing.page_link(puzzle_names.fragment_of(self._name))
        label, note = say("puzzles.link.label"), say("puzzles.link.about")
        sharing.offer(self._scope, say("puzzles.link.share"), label, link, note)


def _stars(earned: int) -> Element:
    stars = (el("i", data_earned=place < earned) for place in range(STEPS_A_LEVEL))
    label = say("puzzles.stars", number=earned, most=STEPS_A_LEVEL)
    return el("span.steps", *stars, role="img", aria_label=label)
