"""When the game may sound and vibrate. The sounds themselves are in the part `audio`."""

from contextlib import suppress
from typing import TYPE_CHECKING

from js import document, navigator, window

from web.browser import assets, screen
from web.browser.observers import Observers
from web.browser.scope import Scope
from web.storage import settings

if TYPE_CHECKING:
    from web.audio.speaker import Speaker

played = Observers[[float, float]]()
"""Told of every sound and vibration: in how many seconds it starts, and how long it is."""

hushed = False
"""Set while the microphone waits for a clap, which the speaker beside it would drown."""

elsewhere = False
"""Set while a big screen plays the room's sound, so that this device only vibrates."""

_speakers: list["Speaker"] = []
"""The page's one speaker, once there is one."""
_ready = Observers[[]]()


def wake_on_touch(scope: Scope) -> None:
    """Browsers let sound start, or resume after a phone call, only in answer to a gesture."""
    for gesture in ("pointerup", "keydown"):
        scope.on(window, gesture, lambda _: _wake(), capture=True)
    settings.muted.watch(scope, _wake)
    _wake()


def play(name: str, delay: float = 0, *, felt: bool = False, step: int = 0) -> None:
    """Sound a cue after `delay` seconds, `step` whole tones higher. If `felt`, vibrate too."""
    if _speakers and not hushed and not settings.muted.value:
        speaker = _speakers[0]
        if not elsewhere:
            speaker.play(name, delay, step)
        if felt:
            speaker.vibrate(name, delay)
        played.notify(delay, speaker.seconds(name, step))


class Music:
    """Plays while `scope` lasts, if the player has chosen it and is looking."""

    def __init__(self, scope: Scope) -> None:
        self._playing, self._is_on, self._is_held = Scope(scope), False, False
        for change in (settings.music, settings.muted, _ready):
            change.watch(scope, self._follow)
        scope.on(document, "visibilitychange", lambda _: self._follow())
        self._follow()

    def hold(self, held: bool) -> None:
        """Keep quiet, as for the microphone, or go on."""
        self._is_held = held
        self._follow()

    def _follow(self) -> None:
        chosen = settings.music.value and not settings.muted.value
        is_on = bool(chosen and _speakers and not self._is_held and not document.hidden)
        if is_on != self._is_on:
            self._is_on = is_on
            self._playing.clear()
            if is_on:
                self._playing.spawn(_speakers[0].play_music(self._playing))


def _wake() -> None:
    touched = not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive
    if not touched or settings.muted.value or not hasattr(window, "AudioContext"):
        return
    if _speakers:
        _speakers[0].wake()
    else:
        screen.page.spawn(_load())


async def _load() -> None:
    with suppress(assets.Unavailable):  # The game is silent, and the next touch tries again.
        await assets.load("audio")
        from web.audio.speaker import Speaker

        if not _speakers:
            _speakers.append(Speaker())
            _ready.notify()
            await _speakers[0].prepare()
