"""The shipped worklet, under Node. `bench/clap` measures it on real recordings."""

import math
from array import array
from random import Random

import pytest

from bench.clap.detector import listen
from tests.web.microphone.sounds import RATE, clap, drumming, silence, speech


def hear(samples, rate=RATE):
    return listen(array("f", samples).tobytes(), rate)


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000, 96_000])
def test_a_clap_over_talk_is_heard_once_with_its_onset(rate):
    samples = speech(6, peak=0.05, rate=rate)
    for index, sample in enumerate(clap(rate=rate), start=rate):
        samples[index] += sample
    (heard,) = hear(samples, rate).claps
    assert heard.onset == pytest.approx(1, abs=0.01)
    assert heard.decided < 1.1


def test_each_of_three_quick_claps_is_heard():
    onsets = [heard.onset for heard in hear(silence(0.5) + drumming(3)).claps]
    assert onsets == pytest.approx([0.5, 0.75, 1], abs=0.01)


@pytest.mark.parametrize(
    "sound",
    [
        lambda: speech(12),
        lambda: [0.5 * math.sin(i / 5) * math.exp(-i / 1000) for i in range(RATE // 4)],
        lambda: [0.0] * RATE,
        lambda: clap(peak=0.005),
    ],
    ids=["speech", "a struck note", "a muted microphone", "a distant clap"],
)
def test_other_sounds_are_not_claps(sound):
    hearing = hear(silence(0.5) + sound() + silence(0.2))
    assert hearing.claps == []
    assert not any(hearing.noisy)


def test_nothing_counts_during_drumming_until_it_has_been_quiet():
    hearing = hear(silence(0.5) + drumming(24) + silence(6) + clap())
    onsets = [heard.onset for heard in hearing.claps]
    assert [onset for onset in onsets if onset > 2.5] == pytest.approx([12.5], abs=0.01)
    assert hearing.noisy[len(hearing.noisy) // 2]


def test_a_steady_roar_is_too_noisy():
    random = Random(0)
    assert hear([random.gauss(0, 0.2) for _ in range(3 * RATE)]).noisy[-1]
