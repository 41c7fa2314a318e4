"""Puzzles, as a player meets them: from Home, by a link, and with no network."""

import json
import re
from datetime import datetime

from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_out_tap_guard
from e2e.steps import button, card, cards_in, dialog, hand, pass_time, reload
from tests.game.puzzles.samples import GOLDEN

OVERFLOW = """() => {
  const page = document.documentElement;
  return [page.scrollWidth - innerWidth, page.scrollHeight - innerHeight];
}"""
FACE_UP = """() => [".own-cards", ".rival-cards", ".played", ".coming"].map((row) =>
  [...document.querySelectorAll(`${row} .card`)].map((card) => card.dataset.card))"""


def stored(page):
    return json.loads(page.evaluate("localStorage['emptyhand.puzzles']"))["value"]


def caption(page):
    return page.get_by_role("main").get_by_role("status")


def wait_for(page, target):
    """Skip the pauses between moves until `target` shows. The page needs `clock=True`."""
    for _ in range(30):
        if target.count():
            return
        pass_time(page, 1.5)
    expect(target).to_be_visible()


def follow_hints(page):
    hint = page.get_by_role("button", name="Hint", disabled=False)
    while wait_for(page, hint.or_(button(page, "Next puzzle"))) or hint.count():
        hint.press("Enter")
        if page.locator("[data-hinted]").count():
            page.keyboard.press("Enter")


def test_a_link_opens_the_puzzle_that_the_command_prints(new_player, site):
    page = new_player(f"{site.url}#puzzle=2-0000", size=(320, 568), touch=True, clock=True)
    expect(dialog(page, "This puzzle cannot be opened")).to_contain_text("link is missing")
    page.keyboard.press("Escape")

    for golden in GOLDEN[::5]:
        position, face_up = golden["position"], 4 if golden["level"] == 1 else 6
        own, *others = position["hands"]
        theirs = [held for cards in others for held in cards]
        page.evaluate(f"location.hash = 'PUZZLE={golden['level']}-{golden['seed']}).'")
        expect(page).to_have_url(f"{site.url}#puzzle={golden['level']}-{golden['seed']}")
        assert page.evaluate(FACE_UP) == [
            own,
            theirs,
            position["discard"],
            position["draw"][:face_up],
        ]
        assert page.evaluate(OVERFLOW) == [0, 0]
        if golden["preset"] == "clapout":
            assert page.locator(".wheel").bounding_box()["width"] >= 44
    assert_accessible(page)
    button(page, "Share this puzzle").tap()
    expect(page.get_by_role("textbox", name="Link to this puzzle")).to_have_value(page.url)


def test_a_wrong_move_is_played_out_and_then_tried_again(new_player, site):
    page = new_player(f"{site.url}#puzzle=1-00000006", size=(320, 568), touch=True, clock=True)
    expect(caption(page)).to_contain_text("Play all your cards")
    start = page.evaluate(FACE_UP)
    wait_out_tap_guard(page)
    card(page, "Wild").tap()
    wait_out_tap_guard(page)
    button(page, "Red").tap()
    wait_for(page, caption(page).filter(has_text=re.compile("You had to draw|got there first")))
    assert page.evaluate(FACE_UP)[2][1] == "W"
    wait_out_tap_guard(page)
    button(page, "Try again").tap()
    assert page.evaluate(FACE_UP) == start

    wait_out_tap_guard(page)
    card(page, "Wild").tap()
    expect(caption(page)).to_contain_text("Choose a colour")
    assert_accessible(page)
    button(page, "Cancel").tap()
    assert page.evaluate(FACE_UP) == start
    follow_hints(page)
    expect(caption(page)).to_have_text("Solved! A wild always fits, so it makes a safe last card.")
    assert_accessible(page)


def test_the_days_puzzle_and_the_run_work_offline_and_are_remembered(new_player):
    page = new_player(service_workers="allow", clock=True)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    page.context.set_offline(True)
    page.clock.set_system_time(datetime(2027, 3, 4, 12).astimezone())
    button(page, "Daily puzzle").click()
    expect(page.get_by_role("heading", name="Daily puzzle")).to_be_visible()
    follow_hints(page)
    assert [*stored(page)["days"]] == ["2027-03-04"]
    expect(page.locator(".standing")).to_have_text("Level 2 Solved!")

    button(page, "Next puzzle").press("Enter")
    expect(page.get_by_role("heading", name="Puzzle 1")).to_be_visible()
    follow_hints(page)
    button(page, "Next puzzle").press("Enter")
    expect(page.get_by_role("heading", name="Puzzle 2")).to_be_visible()
    second = cards_in(page)
    reload(page)
    expect(hand(page)).to_be_visible()
    assert cards_in(page) == second
    assert sorted(each.get("solved", False) for each in stored(page)["run"].values()) == [0, 1]
    page.go_back()
    expect(button(page, "Puzzles")).to_be_visible()
