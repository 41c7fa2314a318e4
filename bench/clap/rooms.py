"""Put studio recordings into rooms: echo, level, background noise and a phone's microphone."""

from dataclasses import dataclass

import numpy as np
from scipy import signal

from bench.clap.recordings import Recording, Samples

SECONDS = 30
CLAP_EVERY = 3
VOICES = {"speech", "single words", "laughter", "coughs, sneezes"}


@dataclass(frozen=True)
class RoomRecording:
    samples: Samples
    rate: int
    claps: dict[float, str]  # the recording that starts at each time


class Room:
    """One random room, with one level for the sound under test, be that claps or anything else."""

    def __init__(self, seed: list[int], rate: int) -> None:
        self._random = np.random.default_rng(seed)
        self._rate = rate
        self._echo_seconds = self._random.uniform(0.2, 0.7)
        self._level_db = self._random.uniform(-32, -12)
        self._noise_db = self._random.uniform(-70, -52)
        self._bass_from = self._random.uniform(50, 250)

    def claps_over_talk(
        self, claps: list[Recording], talk: list[Recording], below_db: float
    ) -> RoomRecording:
        voices = self._echo(self._chain(talk, pause=0.3, voice=True), direct_db=(-3, 6))
        samples = voices * _gain(self._level_db - below_db - _active_db(voices))
        truth = {}
        slots = np.arange(2, SECONDS - 2, CLAP_EVERY)
        for slot, number in zip(slots, self._random.permutation(len(claps)), strict=False):
            clap = claps[number]
            dry = self._resampled(clap, speed=self._random.uniform(0.9, 1.1))
            dry = dry[np.argmax(np.abs(dry) > 0.03 * np.abs(dry).max()) :]
            sound = self._echo(np.pad(dry, (0, self._rate))[: self._rate], direct_db=(0, 12))
            start = int((slot + self._random.uniform(0, 1)) * self._rate)
            sound *= _gain(self._level_db - self._loudest_db(sound))
            samples[start : start + len(sound)] += sound
            truth[start / self._rate] = clap.name
        return RoomRecording(self._microphone(samples), self._rate, truth)

    def without_claps(self, kind: str, recordings: list[Recording]) -> RoomRecording:
        """Sound whose loudest moment is as loud as a clap, so that level gives nothing away."""
        if kind in VOICES:
            dry = self._chain(recordings, pause=0.6 if kind == "speech" else 2, voice=True)
        else:
            dry = self._chain([recordings[self._random.integers(len(recordings))]], 0, voice=False)
        samples = self._echo(dry, direct_db=(-3, 12))
        samples *= _gain(self._level_db - self._loudest_db(samples))
        return RoomRecording(self._microphone(samples), self._rate, {})

    def _chain(self, recordings: list[Recording], pause: float, voice: bool) -> Samples:
        """Recordings one after another. Voices change speed, and so pitch, up to a child's."""
        parts = [np.zeros(self._rate // 2)]
        while sum(map(len, parts)) < SECONDS * self._rate:
            recording = recordings[self._random.integers(len(recordings))]
            sound = self._resampled(recording, self._random.uniform(0.85, 1.35) if voice else 1)
            parts.append(sound * _gain(-_active_db(sound)))
            parts.append(np.zeros(int(self._random.uniform(0, pause) * self._rate)))
        return np.concatenate(parts)[: SECONDS * self._rate]

    def _resampled(self, recording: Recording, speed: float) -> Samples:
        ratio = round(100 * self._rate / (recording.rate * speed))
        return np.asarray(signal.resample_poly(recording.samples, ratio, 100))

    def _echo(self, dry: Samples, direct_db: tuple[float, float]) -> Samples:
        """The direct sound, then from 3 ms on a tail of noise that dies away."""
        time = np.arange(int(self._echo_seconds * self._rate)) / self._rate
        tail = self._random.normal(size=len(time)) * 10 ** (-3 * time / self._echo_seconds)
        tail[time < 0.003] = 0
        response = tail * _gain(-self._random.uniform(*direct_db)) / np.linalg.norm(tail)
        response[0] = 1
        return np.asarray(signal.oaconvolve(dry, response)[: len(dry)])

    def _microphone(self, samples: Samples) -> Samples:
        bass_cut = signal.butter(1, self._bass_from, "highpass", fs=self._rate)
        samples = signal.lfilter(*bass_cut, samples)
        noise = signal.lfilter([1], [1, -0.9], self._random.normal(size=len(samples)))
        return np.asarray(np.clip(samples + noise * _gain(self._noise_db) / noise.std(), -1, 1))

    def _loudest_db(self, samples: Samples) -> float:
        """The level of the loudest 20 ms."""
        width = self._rate // 50
        energy = np.cumsum(np.pad(samples, (1, 0)) ** 2)
        return float(10 * np.log10((energy[width:] - energy[:-width]).max() / width))


def _active_db(samples: Samples) -> float:
    """The mean level, leaving out the pauses."""
    power = (samples[: len(samples) // 1024 * 1024].reshape(-1, 1024) ** 2).mean(axis=1)
    return float(10 * np.log10(power[power > power.max() / 1000].mean()))


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
