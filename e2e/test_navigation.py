"""Between screens: double taps, Back, links over a game, and other tabs."""

from playwright.sync_api import expect

from e2e.browsers import wait_until_playable
from e2e.frozen_table import in_one_moment, middle
from e2e.steps import (
    button,
    card,
    dialog,
    expect_top,
    moves_saved,
    open_game,
    pass_time,
    seated,
    stop_time,
)
from e2e.test_home import without_python
from tests.positions import position

OFFER = "New? Learn as you play"
NOTE_PRESSES = """addEventListener("pointerdown", ({ target }) => {
  window.pressed = target.className;
}, true)"""


def double_tap(control):
    """The second tap, a little off the first, reaches nothing of what the first brought up."""
    page = control.page
    control.tap(trial=True)
    with in_one_moment(page):
        x, y = middle(control)
        page.touchscreen.tap(x, y)
        page.locator(".tap-guard").wait_for(state="attached")
        page.touchscreen.tap(x + 8, y - 8)
        assert page.evaluate("pressed") == "tap-guard"


def test_a_double_tap_goes_through_no_change_of_screen(new_device, site):
    page = new_device(touch=True)
    page.add_init_script(NOTE_PRESSES)
    release = without_python(page, site)
    double_tap(button(page, "No thanks"))
    double_tap(button(page, "Play the computer"))
    expect(page.get_by_label("Elements")).not_to_be_checked()
    with in_one_moment(page):
        button(page, "Back").tap()
        button(page, "Play the computer").press("Enter")
        expect(page.locator(".tap-guard")).to_have_count(0)
    double_tap(button(page, "Back"))
    release()
    wait_until_playable(page)

    open_game(page, position("last-card", "R1 / B1 B2", "R8"))
    card(page, "Red 1").tap()
    double_tap(button(dialog(page, "Results"), "Home"))
    expect(button(page, "Play the computer")).to_be_visible()

    open_game(page, seated(position("clapout", "R1 R2 R3 / B1 B2", "R8"), "Ana", "Ben"))
    button(page, "Show my hand").tap()
    card(page, "Ember 1").tap()
    passing = dialog(page, "Pass to Ben")
    button(passing, "Menu").tap()
    button(page, "Help").tap()
    double_tap(page.get_by_role("link", name="All topics"))
    double_tap(button(page, "Back to the game"))
    expect(passing).to_be_visible()
    assert moves_saved(page) == ["0 play R1"]

    # The menu fills so small a screen, and is still rising under the second tap.
    page.set_viewport_size({"width": 320, "height": 400})
    page.emulate_media(reduced_motion="no-preference")
    double_tap(button(passing, "Menu"))


def test_back_closes_a_dialog_and_no_link_opens_over_a_running_clock(new_player, site):
    page = new_player(f"{site.url}#rules", clock=True)
    button(page, "Settings").click()
    expect(page.get_by_role("dialog")).to_have_accessible_name("Settings")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "History").click()
    button(page, "Back").click()
    expect(button(page, OFFER)).to_be_visible()

    open_game(page, position("clapout", "R1 R2 R3 / B1 B2", "R8", turn_seconds=60))
    button(page, "Menu").click()
    button(page, "Help").click()
    expect(dialog(page, "Help")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    for link in ("#daily", "#repl", "#join=abc"):
        page.goto(site.url + link)
        expect(page.get_by_role("dialog")).to_be_visible()
        page.clock.fast_forward(120_000)
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
    stop_time(page)
    assert moves_saved(page) == []
    pass_time(page, 61)
    assert moves_saved(page)[0] == "0 timeout"


def test_a_language_or_a_setting_arrives_whole_from_the_menu_or_another_tab(page, site):
    page.get_by_role("radio", name="ClapOut").check()
    button(page, OFFER).click()
    expect_top(page, "Dusk 4")
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_label("Language").select_option("de")
    expect(page.get_by_role("dialog").get_by_label("Sprache")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("toolbar")).to_have_accessible_name("Deine Karten")
    expect(button(page, "Weiter")).to_be_visible()

    other = page.context.new_page()
    other.goto(site.url)
    other.get_by_label("Sprache").select_option("en")
    expect_top(page, "Dusk 4")
    button(page, "Menu").click()
    button(other, "Settings").click()
    other.get_by_label("Sound and vibration").uncheck()
    other.get_by_label("Pace").select_option("quick")
    expect(page.get_by_label("Sound and vibration")).not_to_be_checked()
    expect(page.get_by_label("Pace")).to_have_value("quick")
    page.keyboard.press("Escape")
    expect(page.locator(".remark")).to_contain_text("Be the first")
