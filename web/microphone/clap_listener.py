"""While the microphone is on: which heard claps count, and what the player is shown."""

from collections.abc import Callable

from js import window

from web.browser import screen
from web.browser.dom import DomEvent, Element, el, update
from web.browser.scope import Scope
from web.browser.timing import now
from web.i18n.words import say
from web.microphone.calibration_dialog import CalibrationDialog, threshold
from web.microphone.capture import CaptureCallbacks, NoMicrophone, capture
from web.microphone.levels import on_meter
from web.microphone.own_noise import OwnNoise
from web.table import sound


class ClapListener:
    """Shows the level on `switch`, and calls `heard` with the onset of each clap that counts.

    `live` is told whether a clap could be heard now.
    """

    def __init__(
        self,
        scope: Scope,
        switch: Element,
        heard: Callable[[float], None],
        live: Callable[[bool], None],
        fail: Callable[[str], None],
    ) -> None:
        self._scope, self._switch, self._heard, self._fail = scope, switch, heard, fail
        self._live = live
        self._own_noise = OwnNoise()
        self._calibration: CalibrationDialog | None = None
        self._noisy = self._muted = False
        sound.played.watch(scope, self._on_sound)
        for touch in ("pointerdown", "pointerup", "keydown", "keyup"):
            scope.on(window, touch, self._on_touch, capture=True, passive=True)
        scope.defer(lambda: update(switch, data_hears=None))
        scope.defer(lambda: live(False))

    async def open(self, *, explain: bool) -> None:
        """Listen while the scope lasts."""
        if explain:
            self._explain()
        listener = CaptureCallbacks(self._on_clap, self._on_room, self._on_muted, self._on_lost)
        try:
            await capture(self._scope, listener)
        except NoMicrophone as reason:
            self._fail(str(reason))

    def _explain(self) -> None:
        """Show a note that leaves the table in play, until the next touch or key elsewhere."""
        scope = Scope(self._scope)

        def try_a_clap() -> None:
            dismiss()
            self._open_calibration()

        def dismiss() -> None:
            self._switch.control.focus()
            scope.close()

        def move_on(event: DomEvent) -> None:
            if event.type == "keyup" and event.key == "Escape":
                dismiss()
            elif not (note.contains(event.target) or self._switch.contains(event.target)):
                scope.close()

        buttons = el(
            "div.actions",
            scope.button(say("microphone.try"), try_a_clap),
            scope.button(say("microphone.done"), dismiss, "button.quiet"),
        )
        note = el("div.microphone-note", el("p", say("microphone.why"), role="alert"), buttons)
        self._switch.after(note)
        scope.defer(note.remove)
        for kind in ("pointerdown", "keyup"):
            scope.on(window, kind, move_on)

    def _open_calibration(self) -> None:
        def forget() -> None:
            self._calibration = None

        self._calibration = CalibrationDialog(self._scope)
        self._calibration.defer(forget)

    def _on_clap(self, onset: float, level: float) -> None:
        if self._own_noise.explains(onset):
            return
        if self._calibration:
            self._calibration.hear(level)
        if level >= threshold.value:
            self._heard(onset)

    def _on_room(self, level: float, noisy: bool) -> None:
        if self._muted:
            return
        self._switch.style.setProperty("--level", on_meter(level))
        update(self._switch, data_hears="noise" if noisy else "room")
        if self._calibration:
            self._calibration.show_level(level)
        if noisy != self._noisy:
            self._noisy = noisy
            screen.toast(say("microphone.noisy") if noisy else say("microphone.quiet"))

    def _on_muted(self, muted: bool) -> None:
        self._live(not muted)
        if muted != self._muted:
            self._muted = muted
            update(self._switch, data_hears="nothing" if muted else None)
            screen.toast(say("microphone.paused") if muted else say("microphone.back"))

    def _on_lost(self) -> None:
        self._fail(say("microphone.lost"))

    def _on_sound(self, delay: float, seconds: float) -> None:
        self._own_noise.sound(now() + delay, seconds)

    def _on_touch(self, event: DomEvent) -> None:
        self._own_noise.touch(event.timeStamp / 1000)
