"""The dialog in which a test clap sets the sensitivity."""

from math import inf

from web.browser.dialog import Dialog
from web.browser.dom import el, fill, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.microphone.levels import SILENCE, THRESHOLDS, USUAL_THRESHOLD, on_meter, threshold_for
from web.storage.settings import Setting

_CLEARLY_LOUDER = 6

threshold = Setting("clap-threshold", USUAL_THRESHOLD, THRESHOLDS)


class CalibrationDialog(Dialog):
    """The clearest clap sets the threshold, until the player moves the slider."""

    def __init__(self, parent: Scope) -> None:
        super().__init__(parent, say("microphone.try"))
        self._to_beat: float = SILENCE
        self._status = el("p.calibration-status", say("microphone.trial.waiting"), role="status")
        self._meter = el(
            "div.calibration-meter", role="meter", aria_label=say("microphone.trial.level")
        )
        # More sensitive is to the right, and is a lower threshold.
        self._slider = el("input", type="range", min=-THRESHOLDS[-1], max=-THRESHOLDS[0])
        self.on(self._slider, "input", lambda _: self._settle(-int(self._slider.value), inf))
        self._mark_threshold()
        self.show_level(SILENCE)
        self.show(
            self._status,
            self._meter,
            el("label.calibration-slider", say("microphone.trial.sensitivity"), self._slider),
            el("p.note", say("microphone.why")),
            el(
                "div.actions",
                self.button(say("microphone.done"), self.close, "button.primary", autofocus=True),
            ),
        )

    def show_level(self, level: float) -> None:
        self._meter.style.setProperty("--level", on_meter(level))
        update(self._meter, aria_valuenow=round(100 * on_meter(level)))

    def hear(self, level: float) -> None:
        if level > self._to_beat:
            self._settle(threshold_for(level), level + _CLEARLY_LOUDER)
            line = say("microphone.trial.set")
        elif level >= threshold.value:
            line = say("microphone.trial.heard")
        else:
            line = say("microphone.trial.soft")
        fill(self._status, el("span", line, data_heard=level >= threshold.value))

    def _settle(self, level: int, to_beat: float) -> None:
        self._to_beat = to_beat
        threshold.set(level)
        self._mark_threshold()

    def _mark_threshold(self) -> None:
        self._slider.value = str(-threshold.value)
        self._meter.style.setProperty("--threshold", on_meter(threshold.value))
