"""The coach: it shows the lesson on the real table, a sentence at a time."""

from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n import language
from web.i18n.words import say
from web.learn.lesson import RECORD, SCRIPTED_BOTS, Lesson, LessonStep
from web.local.game import LocalGame


def start() -> None:
    """Take over the screen with the guided game."""
    LocalGame(RECORD, guide=Coach())


class Coach:
    """Joins each table that the game lays: a new language lays a new one."""

    bots = SCRIPTED_BOTS

    def __init__(self) -> None:
        self._lesson = Lesson()

    def attach(self, game: LocalGame, scope: Scope) -> None:
        self._game = game
        self._line, self._pause = Scope(scope), Scope(scope)
        self._shown: LessonStep | None = None
        game.table.veto = lambda move: self._lesson.objection(game.scene.view, move)
        skip = scope.button(say("learn.skip"), screen.go_home, "button.quiet.skip")
        game.table.tools.append(skip)
        game.watch(scope, lambda _: self._show())
        # A game that is held is not laid anew.
        language.watch(scope, self._pause.clear)
        self._show()

    def ending(self, dialog: Dialog) -> list[Element]:
        finish = dialog.button(say("learn.finish"), screen.go_home, "button.primary")
        return [el("p.farewell", say("learn.done")), finish]

    def _show(self) -> None:
        step, before = self._lesson.step(self._game.scene.view), self._shown
        if step == before:
            return
        self._shown = step
        self._say(step)
        if step is None or not step.stops_bots:
            self._pause.clear()
        elif before is None or not before.stops_bots:
            screen.hold(self._pause)

    def _say(self, step: LessonStep | None) -> None:
        table = self._game.table
        self._line.clear()
        if step is None or step.line is None:
            table.unpoint()
        elif step.moves:
            table.point(say(f"learn.coach.{step.line}"), *step.moves)
        else:
            onward = self._line.button(say("learn.next"), self._read_on, "button.primary")
            remark = el("span.remark", el("span", say(f"learn.coach.{step.line}")), onward)
            table.point(remark, *filter(None, [step.landmark]))
            onward.focus(preventScroll=True)

    def _read_on(self) -> None:
        self._lesson.read_on(self._game.scene.view)
        self._show()
