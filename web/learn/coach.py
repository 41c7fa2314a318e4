"""The coach: it shows the lesson on the real table, a sentence at a time."""

from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n import language
from web.i18n.words import say
from web.learn.lesson import RECORD, SCRIPTED_BOTS, Lesson, LessonStep
from web.local.game import LocalGame


def start() -> None:
    GuidedGame()


class GuidedGame(LocalGame):
    """Takes over the screen with the lesson, which is not saved."""

    def __init__(self) -> None:
        self._lesson = Lesson()
        super().__init__(RECORD, None, SCRIPTED_BOTS)

    def attach(self, scope: Scope) -> None:
        super().attach(scope)
        self._line, self._pause = Scope(scope), Scope(scope)
        self._shown: LessonStep | None = None
        table = self._screen.table
        table.veto = lambda move: self._lesson.objection(self._screen.scene.view, move)
        table.tools.append(scope.button(say("learn.skip"), screen.go_home, "button.quiet.skip"))
        self._screen.shown.watch(scope, lambda _: self._show())
        # The table is not redrawn while it is held.
        language.watch(scope, self._pause.clear)

    def results_footer(self, results: Dialog) -> list[Element]:
        finish = results.button(say("learn.finish"), screen.go_home, "button.primary")
        return [el("p.lesson-done", say("learn.done")), finish]

    def _show(self) -> None:
        step, before = self._lesson.step(self._screen.scene.view), self._shown
        if step == before:
            return
        self._shown = step
        self._say(step)
        if step is None or not step.stops_bots:
            self._pause.clear()
        elif before is None or not before.stops_bots:
            screen.hold(self._pause)

    def _say(self, step: LessonStep | None) -> None:
        table = self._screen.table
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
        self._lesson.read_on(self._screen.scene.view)
        self._show()
        page_events.send("content-replaced")
