"""The sounds, rendered offline: their level, that nothing clips, and that none is a clap."""

import base64
import math
from array import array

from playwright.sync_api import expect

from bench.clap.detector import listen
from e2e.frozen_table import expect_logged, sit, tap
from e2e.online.steps import tamper
from e2e.steps import button, card, stop_time
from e2e.webdriver import until
from tests.positions import position
from web.audio.cues import CUES

RATE = 32_000
# The page's speaker becomes a recorder, and the test says what time it is there.
RECORDER = f"""
window.tape = {{ rendered: [], started: [], stopped: 0, time: 0 }};
const Offline = OfflineAudioContext;
window.OfflineAudioContext = class extends Offline {{
  async startRendering() {{
    tape.rendered.push(await super.startRendering());
    return tape.rendered.at(-1);
  }}
}};
window.AudioContext = class extends Offline {{
  constructor() {{ tape.speaker = super(1, 5 * {RATE}, {RATE}); }}
  get state() {{ return "running"; }}
  get currentTime() {{ return tape.time; }}
}};
window.AudioBufferSourceNode = class extends AudioBufferSourceNode {{
  start(time) {{
    const sound = tape.rendered.indexOf(this.buffer);
    if (this.context === tape.speaker) tape.started.push([sound, this.playbackRate.value]);
    super.start(time);
  }}
  stop(time) {{
    tape.stopped += this.context === tape.speaker;
    super.stop(time);
  }}
}};
"""
AS_BASE64 = """(buffer) => new Promise((resolve) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result.split(",")[1]);
  reader.readAsDataURL(new Blob([buffer.getChannelData(0)]));
})"""
ALL_AT_ONCE = """
from web.audio.cues import CUES
from web.table import sound
for name in CUES:
    sound.play(name)
"""


def samples(page, buffer):
    return array("f", base64.b64decode(page.evaluate_handle(buffer).evaluate(AS_BASE64)))


def peak(sound):
    return max(map(abs, sound))


def level(sound):
    """The loudest 50 ms, in decibels below full scale."""
    size = RATE // 20
    powers = (sum(x * x for x in sound[at : at + size]) / size for at in range(0, len(sound), size))
    return 10 * math.log10(max(powers))


def test_every_sound_is_level_and_unclipped_and_a_debt_climbs(new_player):
    page = new_player(touch=True, clock=True, script=RECORDER)
    hands = "R+2 G+2 G1 G2 / B+2 B1 B2"
    stop_time(page)
    sit(page, position("color-clash", hands, "R8", stacking="same"))
    until(lambda: page.evaluate("tape.rendered.length") == len(CUES))
    cues = {name: samples(page, f"tape.rendered[{index}]") for index, name in enumerate(CUES)}
    assert {name: peak(cue) for name, cue in cues.items() if peak(cue) > 0.7} == {}
    assert {name: level(cue) for name, cue in cues.items() if not -30 < level(cue) < -12} == {}
    assert [name for name, cue in cues.items() if peak(cue[-32:]) > 0.01] == [], "cut off"
    gap = array("f", [0] * 2 * RATE)
    heard = listen(b"".join((gap + cue + gap)[: 4 * RATE].tobytes() for cue in cues.values()), RATE)
    assert [list(cues)[int(clap.onset // 4)] for clap in heard.claps] == []
    assert not any(heard.noisy)

    tap(card(page, "Red +2"))
    page.clock.run_for(4000)
    tap(card(page, "Green +2"))
    expect_logged(page, "6 cards")
    page.clock.run_for(2000)
    debt = list(CUES).index("debt")
    pitches = [rate for sound, rate in page.evaluate("tape.started") if sound == debt]
    assert len(pitches) == 3
    assert pitches == sorted(set(pitches))

    tap(button(page, "Menu"))
    expect(page.get_by_label("Music")).not_to_be_checked()
    assert page.evaluate("tape.rendered.length") == len(CUES)
    page.get_by_label("Music").check()
    until(lambda: page.evaluate("tape.started.at(-1)[0]") == len(CUES))
    music = samples(page, "tape.rendered.at(-1)")
    assert -36 < level(music) < level(cues["play"]) - 3

    tamper(page, ALL_AT_ONCE)
    assert 0.3 < peak(samples(page, "tape.speaker.startRendering()")) < 1
    page.get_by_label("Sound and vibration").uncheck()
    assert page.evaluate("tape.stopped") == 1
