"""Clap out loud: Chromium's fake microphone plays sounds into real games."""

import pytest
from playwright.sync_api import expect

from e2e.browsers import assert_accessible, fake_microphone
from e2e.steps import button, card, dialog, leave, open_game, reload, seat, seated
from tests.positions import position
from tests.web.microphone.sounds import clap, drumming, silence, speech, write_wav

CLAPS = silence(0.5) + clap() + silence(0.8)

# Watches what the page does with the browser's audio, and changes none of it.
SPY = """
window.spied = { tracks: [], room: 0, clap: 0, notes: 0 };
const ask = MediaDevices.prototype.getUserMedia;
MediaDevices.prototype.getUserMedia = async function (wishes) {
  const stream = await ask.call(this, wishes);
  spied.tracks.push(...stream.getTracks());
  await window.answer;
  return stream;
};
window.AudioWorkletNode = class extends AudioWorkletNode {
  constructor(...options) {
    super(...options);
    spied.context = this.context;
    spied.room = spied.clap = 0;
    this.port.addEventListener("message", (event) => spied[event.data.kind]++);
  }
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  spied.notes += this.context instanceof AudioContext;
  start.call(this, when);
};
"""
# What iOS does as a call begins, and as it ends.
PHONE_CALL = """async (begins) => {
  if (begins) await spied.context.suspend();
  spied.room = 0;
  const track = spied.tracks.at(-1);
  Object.defineProperty(track, "muted", { value: begins, configurable: true });
  track.dispatchEvent(new Event(begins ? "mute" : "unmute"));
}"""


@pytest.fixture
def room(tmp_path):
    """Sets what the microphone hears, over and over, from when it is next opened."""
    return lambda samples: write_wav(tmp_path / "room.wav", samples)


@pytest.fixture
def player(launch, new_player, tmp_path):
    browser = launch(*fake_microphone(tmp_path / "room.wav"))
    return new_player(browser=browser, script=SPY)


def game(hands, *moves, players=("Ana", "nana")):
    """ClapOut with no clock. Nana never catches."""
    return seated(position("clapout", hands, "R8", *moves, turn_seconds=0), *players)


def switch(page):
    return page.get_by_role("checkbox", name="Clap out loud")


def turn_on(page):
    switch(page).uncheck()
    page.evaluate("spied.room = spied.clap = 0")
    switch(page).check()
    wait_for(page, "spied.room > 0")


def wait_for(page, condition):
    page.wait_for_function(f"() => {condition}")


def expect_released(page):
    wait_for(page, "spied.tracks.every((track) => track.readyState === 'ended')")


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def log(page):
    return page.get_by_role("log", include_hidden=True)


def test_a_clap_saves_the_player_and_speech_does_not(player, room):
    open_game(player, game("R1 R2 / R3 R4 R5 R6"))
    expect(switch(player)).not_to_be_checked()
    assert player.evaluate("spied.tracks.length") == 0

    room(speech(8))
    turn_on(player)
    expect(player.get_by_text("no sound leaves this device")).to_contain_text("takes a tap")
    assert_accessible(player)
    card(player, "Ember 1").click()
    expect(log(player)).to_contain_text("Ember 1")
    notes = player.evaluate("spied.notes")
    expect(seat(player, "Nana")).to_contain_text("3 cards")
    wait_for(player, "spied.room > 60")  # All of the speech, twice.
    expect(log(player)).not_to_contain_text("safe")
    assert player.evaluate("spied.notes") == notes > 0, "the game is hushed for the clap"

    room(CLAPS)
    turn_on(player)
    expect(log(player)).to_contain_text("safe")

    set_hidden(player, True)
    expect_released(player)
    set_hidden(player, False)
    wait_for(player, "spied.tracks.at(-1).readyState === 'live'")
    card(player, "Ember 2").click()
    expect(dialog(player, "Results")).to_be_visible()
    expect_released(player)

    # A clap heard while a wild waits for its element is kept for the play.
    button(dialog(player, "Results"), "Home").press("Enter")
    open_game(player, game("W R2 / R3 R4 R5 R6"))
    card(player, "Prism").press("Enter")
    expect(button(player, "CLAP")).to_have_attribute("data-queued", "")
    button(dialog(player, "Choose an element"), "Ember").press("Enter")
    expect(log(player)).to_contain_text("safe")


def test_a_heard_clap_never_catches_and_saves_whoever_shares_the_phone(player, room):
    room(CLAPS)
    moves = ("0 play R1", "1 play R3", "2 play R6")
    hands = "R1 R2 R7 / R3 R4 / R6 G1 G2"
    open_game(player, game(hands, *moves, players=("Ana", "nana", "Ben")))
    button(player, "Show my hand").click()
    turn_on(player)
    wait_for(player, "spied.clap >= 2")
    expect(seat(player, "Nana")).to_contain_text("1 card")
    expect(log(player)).not_to_contain_text("catch")
    leave(player)
    expect_released(player)

    # The choice lasts into the next game, where Ben is catchable and Ana is next.
    hands = "R1 R2 R7 / R3 R4 / R6 G1 G2"
    open_game(player, game(hands, *moves, players=("Ana", "Ben", "Cy")))
    expect(dialog(player, "Pass to Ana")).to_contain_text("Ben claps, and is safe.")


def test_a_trial_clap_sets_the_sensitivity_and_din_stops_the_counting(player, room):
    room(silence(0.5) + clap(peak=0.04) + silence(0.8))
    at_risk = game("R1 R2 / R3 R4 R5 R6", "0 play R1", "1 play R3")
    open_game(player, at_risk)
    turn_on(player)
    wait_for(player, "spied.clap >= 1")
    expect(log(player)).not_to_contain_text("safe")
    button(player, "Try a clap").click()
    trial = dialog(player, "Try a clap")
    expect(trial.get_by_role("status")).to_have_text("Heard it!")
    expect(trial.get_by_role("meter")).not_to_have_attribute("aria-valuenow", "0")
    sensitivity = trial.get_by_role("slider", name="Sensitivity").input_value()
    assert int(sensitivity) > 55
    assert_accessible(player)

    reload(player)
    room(silence(0.5))
    open_game(player, game("R1 R2 / R3 R4 R5 R6"))
    expect(switch(player)).not_to_be_checked()
    turn_on(player)
    button(player, "Try a clap").click()
    expect(trial.get_by_role("slider")).to_have_value(sensitivity)
    button(trial, "Done").click()

    room(drumming(4))
    turn_on(player)
    expect(player.get_by_text("too noisy")).to_be_visible()
    card(player, "Ember 1").click()
    expect(seat(player, "Nana")).to_contain_text("3 cards")
    expect(log(player)).not_to_contain_text("safe")


def test_each_failure_gets_its_line_and_the_button_still_works(player, room):
    def expect_failure(line):
        expect(player.get_by_text(line)).to_be_visible()
        expect(switch(player)).not_to_be_checked()
        expect_released(player)

    room(silence(0.5))
    open_game(player, game("R1 R2 / R3 R4 R5 R6", "0 play R1", "1 play R3"))
    turn_on(player)
    player.evaluate(PHONE_CALL, True)
    expect(player.get_by_text("The microphone is paused")).to_be_visible()
    expect(switch(player)).to_be_checked()
    player.evaluate(PHONE_CALL, False)
    expect(player.get_by_text("The microphone is back")).to_be_visible()
    wait_for(player, "spied.context.state === 'running' && spied.room > 0")

    player.evaluate("spied.tracks.at(-1).dispatchEvent(new Event('ended'))")
    expect_failure("was unplugged")

    # The player changes their mind while the browser is still asking.
    player.evaluate("() => { window.answer = new Promise((done) => { window.allow = done; }); }")
    switch(player).check()
    wait_for(player, "spied.tracks.length === 2")
    switch(player).uncheck()
    player.evaluate("allow()")
    expect_released(player)

    for error, line in [
        ("NotAllowedError", "is blocked"),
        ("NotFoundError", "No microphone was found"),
        ("NotReadableError", "Another app"),
    ]:
        player.evaluate(
            """(name) => {
              const error = new DOMException("", name);
              navigator.mediaDevices.getUserMedia = () => Promise.reject(error);
            }""",
            error,
        )
        switch(player).click()
        expect_failure(line)
    button(player, "CLAP").click()
    expect(log(player)).to_contain_text("safe")


def test_an_insecure_page_says_why_and_other_games_have_no_switch(new_player, site):
    page = new_player(site.insecure_url)
    open_game(page, game("R1 R2 / R3 R4"))
    switch(page).click()
    expect(page.get_by_text("only on a secure (https) page")).to_be_visible()
    expect(switch(page)).not_to_be_checked()
    leave(page)
    open_game(page, position("color-clash", "R1 R2 / R3 R4", "R8"))
    expect(switch(page)).to_have_count(0)
