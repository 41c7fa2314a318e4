"""The sensitivity that a trial clap sets, and the device's own noises."""

import pytest

from web.microphone.levels import THRESHOLDS, on_meter, threshold_for
from web.microphone.own_noise import OwnNoise


@pytest.mark.parametrize(("clap", "threshold"), [(-20.2, -40), (-59, -65), (6, -20)])
def test_the_threshold_lies_below_the_trial_clap_and_on_the_slider(clap, threshold):
    assert threshold_for(clap) == threshold
    assert threshold in THRESHOLDS


def test_the_meter_stops_at_its_ends():
    assert [on_meter(level) for level in (-120, -37.5, 3)] == [0, 0.5, 1]


def test_only_onsets_during_a_sound_or_at_a_touch_are_the_devices_own():
    noise = OwnNoise()
    noise.sound(10, 0.5)
    noise.touch(20)
    onsets = [9.8, 10, 10.55, 10.7, 19.9, 19.97, 20.03, 20.1]
    assert [onset for onset in onsets if noise.explains(onset)] == [10, 10.55, 19.97, 20.03]
