"""The replay screen: it steps and scrubs through a record, and plays on from any move."""

from js import document

from game.formats.link_codes import BadLink
from game.record import Record
from web.browser import page_events, screen
from web.browser.dom import DomEvent, Element, el, update
from web.browser.scope import Action, Scope
from web.browser.timing import sliced
from web.i18n.words import say
from web.lookback import replay_links
from web.lookback.hand_size_chart import Chart
from web.lookback.replay_caption import Caption
from web.lookback.replay_hands import ReplayHands
from web.lookback.timeline import Mark, Timeline, find_marks, people, unfold
from web.navigation import router
from web.storage import settings
from web.table.display_names import is_you
from web.widgets import open_file, sharing
from web.widgets.title_bar import heading

STEP_SECONDS = 1.1
SETTLE_SECONDS = 0.6
"""The search for marks waits so long, and spares whoever only came to play on."""


async def show(
    record: Record,
    *,
    at_end: bool = False,
    received: bool = False,
    seat: int | None = None,
    back: Action = screen.go_home,
) -> Scope:
    """Replay a record whose moves are legal. `seat` is where the viewer sat, if that is known."""
    timeline = await sliced(unfold(_with_sender_named(record) if received else record))
    scope, main = screen.enter("replay")
    page_events.count(scope, "untranslatables")
    ReplayScreen(scope, main, record, timeline, seat, back).go(len(record.moves) if at_end else 0)
    return scope


async def follow(fragment: str) -> None:
    """Replay the game in a link, or say what is wrong with it."""
    screen.show_in_address_bar("")
    try:
        record = await open_file.checked(replay_links.read(fragment))
    except BadLink as error:
        open_file.refuse(say(f"lookback.link.{error.reason}"))
        return
    if record:
        scope = await show(record, received=True)
        # Set only now, so that a reload leads here and Back does not.
        screen.show_in_address_bar(f"#{fragment}")
        scope.defer(lambda: screen.show_in_address_bar(""))


class ReplayScreen:
    def __init__(
        self,
        scope: Scope,
        main: Element,
        record: Record,
        timeline: Timeline,
        seat: int | None,
        back: Action,
    ) -> None:
        self._scope, self._record, self._seat = scope, record, seat
        self._step, self._last = 0, len(record.moves)
        self._frames = timeline.frames
        self._marks: dict[int, Mark] = {}
        self._running: Scope | None = None
        self._hands, self._caption = ReplayHands(timeline), Caption(timeline)
        self._chart = Chart(scope, timeline, self._turn_to)
        self._verdict = el("p.note.findings", role="status")
        game = self._record.rules.preset
        document.documentElement.dataset.game = game
        title = say("lookback.replay.title", game=say(f"home.names.{game}"))
        main.append(
            # A record's seed tells every hand.
            heading(scope, title, back, *([] if timeline.hidden else self._ways_out())),
            self._hands.element,
            self._caption.element,
            self._chart.element,
            self._controls(),
            self._verdict,
            scope.button(say("opening.play_on"), self._play_on, "button.primary.play-on"),
        )
        scope.on(document, "keydown", self._on_key)
        if timeline.hidden:
            self._verdict.textContent = say("lookback.replay.hidden")
        else:
            self._verdict.textContent = say("lookback.marks.looking")
            scope.after(SETTLE_SECONDS, lambda: scope.spawn(self._look_for_marks()))

    def go(self, step: int) -> None:
        """Show the table after `step` moves."""
        self._step = step
        mark = self._marks.get(step)
        self._hands.show(self._frames[step], mark)
        self._caption.show(step, mark)
        self._chart.show(step)
        self._enable()

    def _ways_out(self) -> list[Element]:
        def download() -> None:
            screen.download_record(self._record.dumps())

        return [
            self._scope.icon_button("download", say("lookback.replay.download"), download),
            self._scope.icon_button("share", say("lookback.link.share"), self._share),
        ]

    def _controls(self) -> Element:
        def button(icon: str, label: str) -> Element:
            return self._scope.icon_button(icon, label, lambda: self._turn_to(self._aim(icon)))

        self._steppers = {
            "earlier-mark": button("earlier-mark", say("lookback.marks.earlier")),
            "earlier": button("earlier", say("lookback.replay.earlier")),
            "later": button("later", say("lookback.replay.later")),
            "later-mark": button("later-mark", say("lookback.marks.later")),
        }
        self._run = self._scope.icon_button("run", say("lookback.replay.run"), self._toggle)
        buttons = list(self._steppers.values())
        return el("div.transport", *buttons[:2], self._run, *buttons[2:])

    def _aim(self, stepper: str) -> int | None:
        """The step that a button leads to, if there is one."""
        step = self._step
        match stepper:
            case "earlier":
                return step - 1 if step else None
            case "later":
                return step + 1 if step < self._last else None
            case "earlier-mark":
                return max((marked for marked in self._marks if marked < step), default=None)
        return min((marked for marked in self._marks if marked > step), default=None)

    def _enable(self) -> None:
        for name, button in self._steppers.items():
            update(button, aria_disabled=self._aim(name) is None)

    def _turn_to(self, step: int | None) -> None:
        self._stop()
        if step is not None:
            self.go(step)

    def _on_key(self, event: DomEvent) -> None:
        stepper = {"ArrowLeft": "earlier", "ArrowRight": "later"}.get(event.key)
        taken = event.altKey or event.metaKey or event.ctrlKey or event.target.closest("dialog")
        if stepper and not taken:
            event.preventDefault()
            self._turn_to(self._aim(f"{stepper}-mark" if event.shiftKey else stepper))

    def _toggle(self) -> None:
        if self._running:
            self._stop()
        else:
            self._label_run("pause", say("lookback.replay.pause"))
            self._run_from(self._aim("later") or 0)

    def _run_from(self, step: int) -> None:
        self.go(step)
        if step == self._last or step in self._marks:
            self._stop()
        else:
            seconds = settings.paced(STEP_SECONDS)
            self._running = self._scope.after(seconds, lambda: self._run_from(step + 1))

    def _stop(self) -> None:
        if self._running:
            self._running.close()
        self._running = None
        self._label_run("run", say("lookback.replay.run"))

    def _label_run(self, icon: str, label: str) -> None:
        update(self._run, data_icon=icon, aria_label=label, title=label)

    async def _look_for_marks(self) -> None:
        seats = people(self._record) or [0] if self._seat is None else [self._seat]
        await sliced(find_marks(self._record, seats, self._add_mark))
        key = "lookback.marks.found" if self._marks else "lookback.marks.none"
        self._verdict.textContent = say(key, count=len(self._marks))
        update(self._verdict, data_marked=bool(self._marks))

    def _add_mark(self, mark: Mark) -> None:
        self._marks[mark.step] = mark
        self._chart.mark(mark.step)
        if mark.step == self._step:
            self.go(mark.step)
        else:
            self._enable()

    def _share(self) -> None:
        if fragment := replay_links.fragment_of(self._record):
            label, note = say("lookback.link.label"), say("lookback.link.about")
        else:
            label, note = say("saves.text"), say("lookback.link.too_long")
        text = sharing.page_link(fragment) if fragment else self._record.dumps()
        sharing.offer(self._scope, say("lookback.link.share"), label, text, note)

    def _play_on(self) -> None:
        record = self._record._replace(moves=self._record.moves[: self._step])
        if self._seat is not None and people(record) != [self._seat]:
            record = _with_stand_ins(record, self._seat)
            screen.toast(say("lookback.replay.stand_ins"))
        router.go(self._scope, ("play-on", record))


def _with_sender_named(record: Record) -> Record:
    """Whoever was "you" on the device that a link or a file came from is not "you" here."""
    players = (
        player._replace(name=say("table.player", number=seat + 1))
        if is_you(record.players, seat)
        else player
        for seat, player in enumerate(record.players)
    )
    return record._replace(players=tuple(players))


def _with_stand_ins(record: Record, seat: int) -> Record:
    """An online game for one person to play on: the others are not here."""
    players = (
        player._replace(bot=None if index == seat else player.bot or "smart")
        for index, player in enumerate(record.players)
    )
    return record._replace(players=tuple(players))
