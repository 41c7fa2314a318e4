"""Speaks the turn and the top card, for the seats that have that help."""

from collections.abc import Container
from functools import cache

from js import window

from game.table.guest import Update
from web.browser import screen
from web.browser.scope import Scope
from web.i18n.words import language, say
from web.play.read_aloud import voice
from web.play.read_aloud.sentences import to_read
from web.storage import settings
from web.table import sound

_AFTER_THE_CHIME = 0.7
_VOICES_WAIT = 2
"""Seconds that a browser may take to list its voices."""


class ReadAloud:
    """Tell it of each update."""

    def __init__(self, scope: Scope, seats: Container[int]) -> None:
        self._seats, self._speaking = seats, Scope(scope)
        self._said: object = None
        if voice.local_voice() is None:
            scope.after(_VOICES_WAIT, lambda: _tell_if_voiceless(language()))
        # Safari speaks only once it has spoken in answer to a touch.
        self._untouched = Scope(scope)
        self._untouched.on(window, "pointerup", lambda _: self._unlock(), capture=True)

    def see(self, update: Update) -> None:
        view = update.scene.view
        text = None if sound.hushed else to_read(update.scene, self._seats)
        if (moment := (view.decision, text)) == self._said:
            return
        self._said = moment
        self._speaking.clear()
        if text:
            self._speaking.defer(voice.fall_silent)
            wait = settings.paced(_AFTER_THE_CHIME) if update.events else 0
            self._speaking.after(wait, lambda: voice.speak(text))

    def _unlock(self) -> None:
        self._untouched.after(0, self._untouched.close)
        if voice.local_voice() is not None and not window.speechSynthesis.speaking:
            voice.speak("")


@cache
def _tell_if_voiceless(_language: str) -> None:
    """Once a visit for each language, and not at every deal."""
    if voice.local_voice() is None:
        screen.toast(say("seat_help.aloud.no_voice"))
