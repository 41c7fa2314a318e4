"""A stage in play: a local game that is judged at its end, or one that the coach leads."""

from collections.abc import Mapping

from game.bots import Bot
from game.record import Record
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.ladder import aims, looks_dialog, progress, stage_art
from web.ladder.progress import LadderProgress
from web.ladder.stages import STAGES, Stage, stage_of
from web.learn.coach import Coach
from web.learn.lesson import Lesson
from web.learn.scripts import SCRIPTS
from web.local import start as local
from web.local.game import LocalGame, new_seed
from web.looks.collection import Look, earned_between
from web.navigation import router
from web.storage import saves, store
from web.storage.saved_game import SavedGame
from web.storage.saves import SaveSlot


def start(stage: Stage) -> None:
    """Go on with the stage's unfinished game, or else deal one."""
    if not (saved := saves.find(stage.seed_prefix)) or not _go_on(*saved):
        _deal(stage)


def resume(key: str, save: SavedGame) -> None:
    """Go on with a save. If this release has changed its stage, it is an ordinary game."""
    if not _go_on(key, save):
        local.resume(key, save)


def _deal(stage: Stage) -> None:
    record = stage.deal(new_seed())
    if stage.is_guided:
        GuidedGame(stage, record._replace(start=SCRIPTS[stage.name].deck), SaveSlot())
    else:
        StageGame(stage, record, SaveSlot())


def _go_on(key: str, save: SavedGame) -> bool:
    record = save.own_record()
    if not (record and (stage := stage_of(record))):
        return False
    if not stage.is_guided:
        StageGame(stage, record, SaveSlot(key))
    elif SCRIPTS[stage.name].is_followed_by(record):
        GuidedGame(stage, record, SaveSlot(key))
    else:
        return False
    return True


class StageGame(LocalGame):
    """It has no hints, since its stars are for the player's own skill."""

    def __init__(
        self, stage: Stage, record: Record, slot: SaveSlot, bots: Mapping[int, Bot] | None = None
    ) -> None:
        self._stage = stage
        self._new_stars: list[str] = []
        self._new_looks: list[Look] = []
        super().__init__(record, slot, bots)

    def attach(self, scope: Scope) -> None:
        super().attach(scope)
        self.has_hints = False
        self._screen.table.tools.append(self._tool(scope))

    def finish(self, record: Record) -> None:
        before, met = LadderProgress(store), aims.met(record, self._stage.aims)
        self._new_stars = [aim for aim in met if aim not in before.of(self._stage)]
        progress.add(store, self._stage, met)
        self._new_looks = earned_between(before.total, LadderProgress(store).total)

    def results_footer(self, results: Dialog) -> list[Element]:
        stage = self._stage
        met = [*LadderProgress(store).of(stage), *self._new_stars]
        stars = el(
            "section.panel.stage-result.foremost",
            el("h4", stage_art.title(stage)),
            stage_art.aim_list(stage, met, self._new_stars),
            *(looks_dialog.offer(results, look) for look in self._new_looks),
        )
        return [stars, *self._ways_on(results, is_passed="win" in met)]

    def _tool(self, scope: Scope) -> Element:
        def show_aims() -> None:
            dialog = Dialog(scope, stage_art.title(self._stage), "modal.notice")
            close = dialog.button(say("menu.resume"), dialog.close, "button.primary")
            earned = stage_art.aim_list(self._stage, LadderProgress(store).of(self._stage))
            dialog.show(el("p", stage_art.line(self._stage)), earned, el("div.actions", close))

        return scope.icon_button("aims", say("ladder.aims_button"), show_aims)

    def _ways_on(self, results: Dialog, *, is_passed: bool) -> list[Element]:
        def to(label: str, route: router.Route, kind: str) -> Element:
            return results.button(label, lambda: router.go(results, route), kind)

        stage, above = self._stage, STAGES[STAGES.index(self._stage) + 1 :]
        actions = [results.button(say("local.again"), lambda: _deal(stage))]
        if is_passed and above:
            actions.insert(0, to(say("ladder.next"), ("stage", above[0].name), "button"))
        actions[0].classList.add("primary")
        links = (
            to(say("home.ladder"), ("ladder",), "link"),
            to(say("lookback.watch"), ("replay", self._autosave.record), "link"),
        )
        return [el("div.actions", *actions), el("div.asides", *links)]


class GuidedGame(StageGame):
    """The coach chooses its moves, so it stays out of History."""

    def __init__(self, stage: Stage, record: Record, slot: SaveSlot) -> None:
        script = SCRIPTS[stage.name]
        self._lesson = Lesson(script)
        super().__init__(stage, record, slot, script.bots(record))

    def attach(self, scope: Scope) -> None:
        super().attach(scope)
        Coach(scope, self._screen, self._lesson)

    def finish(self, record: Record) -> None:
        super().finish(record)
        self._autosave.discard()

    def _tool(self, scope: Scope) -> Element:
        return scope.button(say("learn.skip"), self._give_up, "button.quiet.skip")

    def _ways_on(self, results: Dialog, *, is_passed: bool) -> list[Element]:
        home = results.button(say("learn.finish"), screen.go_home, "button.primary")
        ladder = results.button(say("home.ladder"), lambda: router.go(results, ("ladder",)))
        return [el("p.lesson-done", say("learn.done")), el("div.actions", home, ladder)]
