"""Turns a score into samples, once, so that playing it later costs next to nothing."""

import asyncio
from functools import cache
from random import Random
from typing import Any

from js import window
from pyodide.ffi import to_js

from web.audio.notes import Note, Score, length

_RATE = 32_000
_MIDDLE_C = 261.63
_SILENCE = 0.001
"""The share of its volume at which a note has died away."""
_NOISE_PEAK = 128
_NOTES_AT_ONCE = 8


async def render(score: Score) -> Any:
    """The score as an `AudioBuffer`. The browser computes it off the main thread."""
    studio = window.OfflineAudioContext.new(1, round(length(score) * _RATE), _RATE)
    for count, note in enumerate(score, start=1):
        _add(studio, note)
        if count % _NOTES_AT_ONCE == 0:
            await asyncio.sleep(0)
    return await studio.startRendering()


def _add(studio: Any, note: Note) -> None:
    wave, attack, (opening, closing) = note.instrument
    start, end, volume = note.start, note.start + note.seconds, note.volume
    first, last = _hertz(note.pitch), _hertz(note.pitch + note.slide)
    tone, envelope = studio.createBiquadFilter(), studio.createGain()
    if wave == "noise":
        source = window.AudioBufferSourceNode.new(studio, buffer=_noise(), loop=True)
        tone.type, volume = "bandpass", volume / _NOISE_PEAK
    else:
        source = window.OscillatorNode.new(studio, type=wave)
        _glide(source.frequency, first, start, last, end)
    _glide(tone.frequency, first * opening, start, last * closing, end)
    gain = envelope.gain
    gain.value = 0
    gain.setValueAtTime(0, start)
    gain.linearRampToValueAtTime(volume, start + attack)
    # A note holds for a while before it fades: a steady fall would leave it thin.
    gain.exponentialRampToValueAtTime(volume / 4, (start + attack + end) / 2)
    gain.exponentialRampToValueAtTime(volume * _SILENCE, end)
    source.connect(tone).connect(envelope).connect(studio.destination)
    source.start(start)
    source.stop(end)


def _glide(setting: Any, first: float, start: float, last: float, end: float) -> None:
    setting.setValueAtTime(first, start)
    setting.exponentialRampToValueAtTime(last, end)


def _hertz(pitch: float) -> float:
    return float(_MIDDLE_C * 2 ** (pitch / 12))


@cache
def _noise() -> Any:
    """A second of it, as signed bytes, which Python can make in one call."""
    samples = window.Int8Array.new(to_js(Random(0).randbytes(_RATE)))
    noise = window.AudioBuffer.new(length=_RATE, sampleRate=_RATE)
    noise.copyToChannel(window.Float32Array.new(samples), 0)
    return noise
