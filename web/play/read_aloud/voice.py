"""Speaks through the device's own voices. Any other would send the players' names to a server."""

from typing import Any

from js import window

from web.i18n.words import language


def local_voice() -> Any:
    """The device's best voice for the page's language, or None."""
    voices = window.speechSynthesis.getVoices() if hasattr(window, "speechSynthesis") else ()
    # Android writes "pt_BR".
    spoken = (each for each in voices if each.lang.replace("_", "-").split("-")[0] == language())
    fitting = (each for each in spoken if each.localService)
    return max(fitting, key=lambda voice: voice.default, default=None)


def speak(text: str) -> bool:
    """Say `text` in place of whatever is being said. False if there is no voice for it."""
    if (voice := local_voice()) is None:
        return False
    speech = window.SpeechSynthesisUtterance.new(text)
    speech.voice, speech.lang, speech.rate = voice, voice.lang, 0.9
    fall_silent()
    window.speechSynthesis.speak(speech)
    return True


def fall_silent() -> None:
    if hasattr(window, "speechSynthesis"):
        window.speechSynthesis.cancel()
