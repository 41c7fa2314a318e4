"""Print recall, delay and false claps, for the detector and for loudness alone."""

import argparse
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from bench.clap import recordings
from bench.clap.detector import Clap, Hearing, listen
from bench.clap.recordings import Recording, Samples
from bench.clap.rooms import SECONDS, Room, RoomRecording

RATES = (44_100, 48_000)
BLOCK = 128
SAME_CLAP = 0.12
TALK_BELOW_DB = (15, 10, 5)
# Scenes at each rate. Rare mistakes need many minutes to be counted at all.
SCENES = {
    "claps": 30,
    "speech": 30,
    "single words": 40,
    "laughter": 20,
    "coughs, sneezes": 8,
    "music": 15,
    "drum loops": 17,
}


@dataclass(frozen=True)
class Trial:
    """What is kept of a scene once it has been played."""

    rate: int
    truth: dict[float, str]
    hearing: Hearing
    loudness: Samples

    @classmethod
    def of(cls, scene: RoomRecording) -> "Trial":
        hearing = listen(scene.samples.astype(np.float32).tobytes(), scene.rate)
        blocks = scene.samples[: len(scene.samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
        return cls(scene.rate, scene.claps, hearing, 10 * np.log10((blocks**2).mean(axis=1)))

    def louder_than(self, threshold: float) -> list[Clap]:
        """The plain detector: a clap each time that the level rises through a threshold."""
        claps: list[Clap] = []
        for block in np.flatnonzero(np.diff((self.loudness > threshold).astype(int)) > 0):
            onset = (block + 1) * BLOCK / self.rate
            if not claps or onset - claps[-1].onset >= SAME_CLAP:
                claps.append(Clap(onset, onset + BLOCK / self.rate))
        return claps


def match(start: float, claps: list[Clap]) -> Clap | None:
    """The detection of the clap that began at `start`."""
    return next((clap for clap in claps if -0.01 < clap.onset - start < 0.05), None)


def recall(trials: list[Trial], threshold: float | None = None) -> float:
    """The share of claps heard: by the detector, or by loudness at a threshold."""
    heard = []
    for trial in trials:
        claps = trial.hearing.claps if threshold is None else trial.louder_than(threshold)
        heard += [match(start, claps) is not None for start in trial.truth]
    return float(np.mean(heard))


def same_recall(trials: list[Trial]) -> float:
    """The highest threshold that hears as many claps as the detector, or else the best one."""
    wanted = recall(trials)
    return max(range(0, -60, -1), key=lambda level: min(recall(trials, level), wanted))


def rooms(kind: str, rate: int, side: str) -> list[Room]:
    seed = [list(recordings.SOURCES).index(side), list(SCENES).index(kind), rate]
    return [Room([*seed, number], rate) for number in range(SCENES[kind])]


def print_claps(trials: list[Trial]) -> None:
    found = [
        (start, name, match(start, trial.hearing.claps))
        for trial in trials
        for start, name in trial.truth.items()
    ]
    delays = [1000 * (clap.decided - start) for start, _, clap in found if clap]
    errors = [1000 * abs(clap.onset - start) for start, _, clap in found if clap]
    for label, times in (("decision after", delays), ("onset off by", errors)):
        median, most, worst = np.percentile(times, [50, 95, 100])
        print(f"  {label}: median {median:.0f} ms, 95 % {most:.0f} ms, worst {worst:.0f} ms")
    by_name = defaultdict(list)
    for _, name, clap in found:
        by_name[name].append(clap is not None)
    print("  " + ", ".join(f"{name} {np.mean(by_name[name]):.0%}" for name in sorted(by_name)))


def report(sounds: dict[str, list[Recording]], rate: int, side: str) -> None:
    print(f"\n{rate} Hz")
    talks = (sounds["speech"], sounds["single words"])
    over_talk = {
        below: [
            Trial.of(room.claps_over_talk(sounds["claps"], talks[number % 2], below))
            for number, room in enumerate(rooms("claps", rate, side))
        ]
        for below in TALK_BELOW_DB
    }
    target = over_talk[TALK_BELOW_DB[0]]
    threshold = same_recall(target)
    print(f"{'claps heard':<32}{'detector':>10}{f'over {threshold} dB':>14}")
    for below, trials in over_talk.items():
        label = f"talk {below} dB below ({sum(len(trial.truth) for trial in trials)} claps)"
        print(f"{label:<32}{recall(trials):>10.1%}{recall(trials, threshold):>14.1%}")
        if trials is target:
            print_claps(trials)

    print(f"{'false claps a minute':<56}{'too noisy':>12}")
    for kind in list(SCENES)[1:]:
        trials = [
            Trial.of(room.without_claps(kind, sounds[kind])) for room in rooms(kind, rate, side)
        ]
        minutes = len(trials) * SECONDS / 60
        ours = sum(len(trial.hearing.claps) for trial in trials) / minutes
        plain = sum(len(trial.louder_than(threshold)) for trial in trials) / minutes
        noisy = np.mean([trial.hearing.noisy for trial in trials])
        print(f"{f'{kind} ({minutes:g} min)':<32}{ours:>10.2f}{plain:>14.1f}{noisy:>12.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.clap", description=__doc__)
    parser.add_argument(
        "--sources",
        choices=list(recordings.SOURCES),
        default="report",
        help="change the detector only by what `tune` shows",
    )
    side = parser.parse_args().sources
    sounds = recordings.load(side)
    for rate in RATES:
        report(sounds, rate, side)


if __name__ == "__main__":
    main()
