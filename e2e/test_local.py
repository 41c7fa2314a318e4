"""Games against the computer: played to the end, paused, and left."""

import pytest
from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import (
    button,
    card,
    deal,
    dialog,
    expect_top,
    hand,
    moves_saved,
    open_game,
    pass_time,
    play_to_results,
    reload,
    stop_time,
)
from tests.positions import position

# The same deal and the same bots' choices on every run.
SAME_LUCK = """
crypto.getRandomValues = (array) => array.fill(7);
"""
WAKE_LOCKS = """
window.locks = 0;
if (navigator.wakeLock) {
  navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- });
}
"""
REFUSE_ONCE = """
if (navigator.wakeLock) {
  const grant = navigator.wakeLock.request;
  navigator.wakeLock.request = async () => {
    navigator.wakeLock.request = grant;
    throw new DOMException("", "NotAllowedError");
  };
}
"""


def hide_tab(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.parametrize("game", ["Color Clash", "Last Card", "ClapOut"])
def test_each_game_is_played_from_the_deal_to_results(new_player, game):
    page = new_player(clock=True, script=SAME_LUCK)
    deal(page, game)
    play_to_results(page)
    results = dialog(page, "Results")
    expect(results.locator("ol > li")).to_have_count(4)
    expect(results.get_by_role("list", name="Games won").get_by_role("listitem")).to_have_count(1)
    expect(results.locator(".awards li").nth(1)).to_be_visible()
    assert moves_saved(page) is None
    button(results, "Play again").click()
    expect(results).to_be_hidden()
    expect(hand(page).get_by_role("button").nth(6)).to_be_attached()


def test_a_long_game_goes_on_to_its_next_round(new_player):
    page = new_player()
    open_game(page, position("last-card", "R1 / B1 B2", "R8", target=500))
    card(page, "Red 1").click()
    button(dialog(page, "Results"), "Home").click()
    expect(button(page, "Continue")).to_be_visible()
    reload(page)
    button(page, "Continue").click()
    button(page, "Next round").click()
    expect(hand(page).get_by_role("button").nth(6)).to_be_attached()


def test_the_clock_stops_in_the_menu_in_a_hidden_tab_and_when_nobody_plays(new_player):
    page = new_player(clock=True, script=WAKE_LOCKS)
    hands, draw = "R1 R2 / B1 B2", "G1 G2 G3 G4 G5 G6 G7 G9 G1"
    open_game(page, position("clapout", hands, "Y8", draw=draw, turn_seconds=60))
    stop_time(page)
    page.wait_for_function("() => locks === 1")

    button(page, "Menu").click()
    pass_time(page, 300)
    page.keyboard.press("Escape")
    expect(dialog(page, "Menu")).to_have_count(0)
    hide_tab(page, True)
    pass_time(page, 300)
    assert moves_saved(page) == []
    assert page.evaluate("locks") == 0

    hide_tab(page, False)
    pass_time(page, 1000)
    assert moves_saved(page) == ["0 timeout", "1 draw"] * 2 + ["0 timeout"]
    assert page.evaluate("locks") == 1
    page.get_by_role("dialog").get_by_role("button").click()
    pass_time(page, 10)
    assert moves_saved(page)[5:] == ["1 draw"]


def test_a_display_that_may_stay_on_only_after_a_touch_is_asked_again(new_player):
    page = new_player(script=WAKE_LOCKS + REFUSE_ONCE)
    open_game(page, position("last-card", "R1 R2 / B1 B2", "R8"))
    assert page.evaluate("locks") == 0
    for _ in range(2):
        page.keyboard.press("ArrowRight")
        page.wait_for_function("() => locks === 1")


def test_the_menu_shows_the_rules_and_keeps_the_settings(page):
    open_game(page, position("color-clash", "R1 R2 / B1 B2", "R8", seven_zero=True, target=300))
    button(page, "Menu").press("Enter")
    menu = dialog(page, "Menu")
    for rule in (
        "Stacking Put a +2 on a +2, or a +4 on either",
        "Seven-zero On a 7, swap",
        "has 300 points",
    ):
        expect(menu.get_by_role("listitem").filter(has_text=rule)).to_be_visible()
    expect(menu).not_to_contain_text("Jump-in")
    menu.get_by_label("Sound and vibration").uncheck()
    menu.get_by_label("Pace").select_option(label="Quick")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()

    reload(page)
    button(page, "Settings").click()
    expect(page.get_by_label("Sound and vibration")).not_to_be_checked()
    expect(page.get_by_label("Pace")).to_have_value("quick")


def test_a_link_that_opens_a_game_closes_the_dialog_over_home(page):
    button(page, "Settings").click()
    expect(dialog(page, "Settings")).to_be_visible()
    page.goto(f"{page.url}#first-game")
    expect(hand(page)).to_be_attached()
    expect(page.locator("dialog")).to_have_count(0)


def test_back_asks_before_it_leaves_a_game(new_player):
    page = new_player(script=WAKE_LOCKS)
    open_game(page, position("last-card", "R1 R2 / B1 B2", "R8"))
    question = dialog(page, "Leave the game?")
    page.go_back()
    assert_accessible(page)
    button(question, "Keep playing").click()
    expect_top(page, "Red 8")
    page.go_back()
    button(question, "Leave").click()
    assert page.evaluate("locks") == 0

    button(page, "Continue").click()
    button(page, "Menu").click()
    button(page, "Leave").click()
    button(question, "End it for good").click()
    expect(button(page, "Play the computer")).to_be_visible()
    expect(button(page, "Continue")).to_be_hidden()
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")
