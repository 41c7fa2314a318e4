"""Help, as static pages and in the middle of a game."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import button, card, dialog, expect_top, open_game
from tests.positions import position

FITS_THE_SCREEN = "() => document.documentElement.scrollWidth <= innerWidth"


def heading(page, name):
    return page.get_by_role("heading", name=name, level=1)


def link(page, name):
    return page.get_by_role("link", name=name)


def test_help_needs_no_script_and_fits_a_small_phone_in_every_language(new_device, site):
    page = new_device(java_script_enabled=False, size=(320, 568))
    page.goto(site.url)
    link(page, "Help").click()
    link(page, "Scoring").click()
    expect(page.get_by_text("Rocket scores 129")).to_be_visible()
    expect(page.get_by_role("img", name="Dusk Hush")).to_be_visible()
    link(page, "Deutsch").click()
    assert page.url == f"{site.url}help/de/scoring.html"
    for code in {path.split("/")[1] for path in site.files if path.startswith("help/")}:
        for name in ("index", "house-rules"):
            page.goto(f"{site.url}help/{code}/{name}.html")
            assert page.evaluate(FITS_THE_SCREEN), page.url


def test_each_kind_of_page_is_accessible(new_device, site):
    page = new_device(size=(320, 568))
    for name in ("index", "clapout", "scoring", "glossary", "keys"):
        page.goto(f"{site.url}help/en/{name}.html")
        assert_accessible(page)


def test_help_opens_over_a_game_which_waits_for_it(new_player, site, complaints):
    page = new_player(clock=True)
    open_game(page, position("clapout", "R1 R2 R3 / B1 B2", "R5", turn_seconds=60))
    button(page, "Menu").press("Enter")
    button(page, "Help").press("Enter")
    sheet = dialog(page, "Help")
    expect(heading(sheet, "ClapOut")).to_be_focused()
    page.clock.fast_forward(120_000)

    link(sheet, "All topics").press("Enter")
    expect(heading(sheet, "Help")).to_be_focused()
    expect(link(sheet, "Play the guided game")).to_be_hidden()
    assert_accessible(page)

    complaints.allow("404")
    del site.files["help/en/tips.html"]
    link(sheet, "Tips").click()
    expect(sheet.get_by_role("status")).to_contain_text("could not be downloaded")

    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()
    expect(page.get_by_role("log")).not_to_contain_text("time")
    card(page, "Ember 1").press("Enter")
    expect_top(page, "Ember 1")


def test_help_and_the_guided_game_work_offline_after_one_visit(new_player, site):
    page = new_player(service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    site.files.clear()
    page.context.set_offline(True)
    page.get_by_role("radio", name="ClapOut").check()
    link(page, "Help").click()
    link(page, "Play the guided game").click()
    button(page, "Menu").press("Enter")
    button(page, "Help").click()
    link(dialog(page, "Help"), "The four elements").click()
    expect(heading(page, "The four elements")).to_be_focused()
    button(page, "Back to the game").click()
    expect_top(page, "Dusk 4")
