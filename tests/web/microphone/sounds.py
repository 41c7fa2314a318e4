"""Synthetic sounds for the microphone's tests, as lists of samples."""

import math
import wave
from array import array
from random import Random

RATE = 48_000
VOWELS = [(730, 1090, 2440), (270, 2290, 3010), (570, 840, 2410), (530, 1840, 2480)]


def silence(seconds, rate=RATE):
    """A quiet room."""
    random = Random(0)
    return [random.gauss(0, 0.0003) for _ in range(round(seconds * rate))]


def clap(peak=0.5, rate=RATE):
    """0.2 s: a burst that rings between the hands, and its echo."""
    random = Random(1)
    times = (index / rate for index in range(rate // 5))
    burst = [random.gauss(0, math.exp(-t / 0.003) + 0.1 * math.exp(-t / 0.04)) for t in times]
    return _scaled(_ring(burst, 1500, 1200, rate), peak)


def speech(syllables, peak=0.5, rate=RATE):
    """0.3 s a syllable: a consonant's burst, then a voiced vowel, as in "ta ti to te"."""
    random, samples = Random(2), []
    for number in range(syllables):
        burst = [random.gauss(0, math.exp(-i / rate / 0.008)) for i in range(rate // 50)]
        period, length = rate // random.randrange(100, 280), rate // 5
        vowel = [math.sin(math.pi * i / length) ** 0.5 * (i % period == 0) for i in range(length)]
        for formant in VOWELS[number % len(VOWELS)]:
            vowel = _ring(vowel, formant, 110, rate)
        samples += _scaled(_ring(burst, 3500, 2000, rate), peak / 3) + _scaled(vowel, peak)
        samples += silence(0.08, rate)
    return samples


def drumming(beats, rate=RATE):
    """Four sharp beats a second."""
    return (clap(rate=rate) + silence(0.05, rate)) * beats


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(32767 * sample) for sample in samples)).tobytes())


def _ring(samples, hertz, width, rate):
    radius = math.exp(-math.pi * width / rate)
    turn = 2 * radius * math.cos(2 * math.pi * hertz / rate)
    rung = [0.0, 0.0]
    for sample in samples:
        rung.append(sample + turn * rung[-1] - radius**2 * rung[-2])
    return rung[2:]


def _scaled(samples, peak):
    gain = peak / max(map(abs, samples))
    return [gain * sample for sample in samples]
