"""Help for one seat, from set-up to the table."""

import re

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.frozen_table import check_accessible, sit, tap
from e2e.steps import (
    button,
    card,
    dialog,
    hand,
    moves_saved,
    pass_time,
    reload,
    saved_records,
    seat,
    set_seat,
    start_time,
    stop_time,
)
from game.players import SEAT_HELPS, Player
from tests.positions import position

VOICES = """
window.spoken = [];
window.voices = [
  { name: "a server's", lang: "en-GB", localService: false, default: true },
  { name: "another language", lang: "de-DE", localService: true, default: false },
  { name: "the phone's", lang: "en_US", localService: true, default: false },
];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => text && spoken.push(`${voice.name}: ${text}`);
"""
SWITCHES = ("No clock", "Last card help", "Hints", "Large cards", "Read aloud")


def test_set_up_keeps_help_for_every_game_and_teams_take_one_tap(page):
    button(page, "Share this phone").click()
    page.get_by_role("textbox", name="Player 2").fill("Ben")
    set_seat(page, 2, "Help for this player")
    for name in SWITCHES:
        dialog(page, "Ben").get_by_role("checkbox", name=name).check()
    assert_accessible(page)
    button(page, "Done").click()
    helped = page.get_by_role("button", name=re.compile("^Seat 2.*Has help"))
    expect(helped).to_be_focused()

    reload(page)
    page.get_by_role("radio", name="Last Card").check()
    button(page, "Share this phone").click()
    expect(helped).to_be_visible()
    page.get_by_role("radio", name="Teams").check()
    button(page, "Deal").click()
    expect(seat(page, "Ben").get_by_role("img", name="Has help: No clock")).to_be_attached()
    marks, fan = (seat(page, "Ben").locator(it).bounding_box() for it in (".help-marks", ".held"))
    assert marks["y"] + marks["height"] <= fan["y"]
    [record] = saved_records(page)
    assert [player.helps for player in record.players] == [(), SEAT_HELPS, (), ()]


def test_each_help_reaches_its_own_seat_and_no_other(new_player):
    page = new_player(clock=True, touch=True, script=VOICES)
    stop_time(page)
    record = position("color-clash", "G1 G2 G3 / R1 R2", "R8", draw="Y4", turn_seconds=10)
    record = record._replace(players=(Player("Ana"), Player("Ben", helps=SEAT_HELPS)))
    sit(page, record)
    tap(button(page, "Show my hand"))
    expect(page.locator(".clock")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()
    usual = hand(page).locator(".card").first.bounding_box()["width"]
    page.keyboard.press("d")
    expect(card(page, "Yellow 4")).to_have_accessible_description("New")
    expect(hand(page).locator("[data-drawn]")).to_have_count(1)

    pass_time(page, 3)
    passing = dialog(page, "Pass to Ben")
    expect(passing.locator(".deed .drawn")).to_have_attribute("data-text", "+1")
    top = page.locator(".discards").bounding_box()
    assert top["y"] + top["height"] < passing.bounding_box()["y"]
    check_accessible(page)
    tap(button(passing, "Show my hand"))
    pass_time(page, 30)
    expect(page.locator(".clock")).to_be_hidden()
    expect(button(page, "Hint")).to_be_visible()
    assert hand(page).locator(".card").first.bounding_box()["width"] > 1.15 * usual
    assert page.evaluate("spoken") == [
        "the phone's: Pass to Ben",
        "the phone's: Ben, your turn. The top card is Red 8.",
    ]
    card(page, "Red 1").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Ben plays Red 1.")
    assert moves_saved(page) == ["0 draw", "1 call", "1 play R1"]

    page.evaluate("voices.pop(); spoken.length = 0")
    sit(page, record._replace(players=record.players[::-1]))
    start_time(page)
    expect(page.get_by_text("cannot read aloud")).to_be_visible()
    assert page.evaluate("spoken") == []
