"""The Hint button."""

from playwright.sync_api import expect

from e2e.steps import button, card, dialog, expect_top, leave, open_game, seated, stop_time
from game.bots.wording import REASONS
from tests.positions import position


def test_a_hint_stands_until_the_move_is_made(new_player):
    page = new_player(clock=True)
    open_game(page, position("last-card", "R1 G8 G2 G3 G4 / B1 B2 B4 B5", "R8"))
    page.clock.pause_at(page.evaluate("() => Date.now()") / 1000 + 60)
    button(page, "Hint").press("Enter")
    advice = page.get_by_text(f"Play Green 8. {REASONS['follows']}")
    expect(advice).to_be_visible()
    expect(card(page, "Green 8")).to_have_attribute("data-pointed", "")

    page.keyboard.press("Space")
    expect_top(page, "Green 8")
    expect(advice).to_have_count(0)
    expect(button(page, "Hint")).to_be_disabled()


def test_a_hint_names_the_suit_and_the_call_and_is_not_for_shared_phones(page):
    record = position("color-clash", "W G1 / B1", "R8")
    open_game(page, record)
    button(page, "Hint").press("Enter")
    advice = page.get_by_text("Play Wild and choose")
    expect(advice).to_contain_text(f"{REASONS['call_first']} Play Wild")
    expect(page.locator("[data-pointed]")).to_have_text("LAST CARD!")
    page.keyboard.press("Space")
    expect(card(page, "Wild")).to_have_attribute("data-pointed", "")
    expect(advice).to_have_text(f"Play Wild and choose Green. {REASONS['only_fit']}")
    page.keyboard.press("Space")
    expect(button(page, "Green")).to_be_focused()

    leave(page)
    open_game(page, seated(record, "Ana", "Ben"))
    button(page, "Show my hand").click()
    expect(card(page, "Wild")).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)


def test_a_hint_fits_its_bubble_and_leaves_the_clock_in_sight(new_player):
    page = new_player(clock=True)
    open_game(page, position("clapout", "W G1 G2 / B1 B2", "R8", turn_seconds=60))
    stop_time(page)
    button(page, "Hint").press("Enter")
    bubble = page.get_by_text("Play Prism and choose")
    for picking in (False, True):
        if picking:
            card(page, "Prism").press("Enter")
            expect(dialog(page, "Choose an element")).to_be_visible()
        for width, height in ((320, 568), (568, 320), (844, 390)):
            page.set_viewport_size({"width": width, "height": height})
            assert bubble.evaluate("it => it.scrollHeight <= it.clientHeight")
            words, clock = bubble.bounding_box(), page.get_by_role("timer").bounding_box()
            above = words["y"] + words["height"] <= clock["y"]
            assert picking or above or words["x"] + words["width"] <= clock["x"]
