"""The coach: it shows a lesson on the real table, a sentence at a time."""

from web.browser import page_events, screen
from web.browser.dom import el
from web.browser.scope import Scope
from web.i18n import language
from web.i18n.words import say
from web.learn.lesson import Lesson, LessonStep
from web.play.game_screen import GameScreen
from web.table.term_pictures import with_pictures


class Coach:
    """Joins a table that has just been drawn, and lasts as long as `scope`."""

    def __init__(self, scope: Scope, game_screen: GameScreen, lesson: Lesson) -> None:
        self._screen, self._lesson = game_screen, lesson
        self._line, self._pause = Scope(scope), Scope(scope)
        self._shown: LessonStep | None = None
        game_screen.tips_paused = True
        game_screen.table.veto = lambda move: lesson.objection(game_screen.scene.view, move)
        game_screen.shown.watch(scope, lambda _: self._show())
        # The table is not redrawn while it is held.
        language.watch(scope, self._pause.clear)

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
        table, game = self._screen.table, self._screen.scene.view.rules.preset
        self._line.clear()
        if step is None or step.line is None:
            table.unpoint()
        elif step.moves:
            table.point(step.sentence(game), *step.moves)
        else:
            onward = self._line.button(say("learn.next"), self._read_on, "button.primary")
            remark = el("span.remark", el("span", *with_pictures(step.sentence(game))), onward)
            table.point(remark, *filter(None, [step.landmark]))
            onward.focus(preventScroll=True)

    def _read_on(self) -> None:
        self._lesson.read_on(self._screen.scene.view)
        self._show()
        page_events.send("content-replaced")
