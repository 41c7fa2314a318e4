"""The family rules at the table: ten seats, teams, places, and a round against the clock."""

import re

from playwright.sync_api import expect

from e2e.browsers import wait_until_playable
from e2e.frozen_table import check_accessible, expect_logged, sit, tap
from e2e.steps import button, card, dialog, pass_time, seat, seated, start_time, stop_time
from e2e.table_layout import PARTS, SIZES, assert_tidy
from tests.positions import position

NINE_OTHERS = (
    "R1 R2 R3 / B1 / G1 G2 G3 / B5 B6 / Y7 Y8 Bskip R+2 W+4 Grev B9 / R5 R6 / G7 G8 / B8 B3 / R8 R0"
)
OUTLINES = "all => all.map(avatar => getComputedStyle(avatar).getPropertyValue('--portrait'))"
SUIT_MARK = "card => getComputedStyle(card.querySelector('i'), '::after').display"


def test_a_big_table_fits_and_its_seats_all_differ(new_player):
    page = new_player(touch=True, clock=True)
    stop_time(page)
    for seats in range(7, 11):
        hands = "/".join(["R4 R9 Y4 G9 B2 W", *NINE_OTHERS.split("/")[: seats - 1]])
        rules = {"big_table": True, "teams": seats % 2 == 0, "round_minutes": 3}
        sit(page, position("clapout", hands, "G4", **rules))
        for size in (*SIZES, (1920, 1080)):
            assert_tidy(page, size, parts=f"{PARTS}, .partner-hand, .round-clock")
    avatars = page.locator(".player .avatar")
    assert len(set(avatars.evaluate_all(OUTLINES))) == 10

    people = position("last-card", f"R4 / {NINE_OTHERS}", "G4", big_table=True)
    sit(page, seated(people, *"ABCDEFGHIJ"))
    assert len(set(avatars.evaluate_all(OUTLINES))) == 10


def test_partners_see_each_others_cards_and_win_together(new_player):
    page = new_player(size=(320, 568), touch=True, clock=True)
    stop_time(page)
    record = position("last-card", "R1 B9 / R2 G5 / R3 / G6 G7", "R5", teams=True)
    sit(page, seated(record, "Ana", "Ben", "Cy", "Di"))
    partner_cards = page.locator(".partner-hand .card")
    for name, partner, held, play in [
        ("Ana", "Cy", "Red 3", "Red 1"),
        ("Ben", "Di", "Green 6 and Green 7", "Red 2"),
        ("Cy", "Ana", "Blue 9", "Red 3"),
    ]:
        expect(dialog(page, f"Pass to {name}")).to_be_visible()
        expect(partner_cards).to_have_count(0)
        tap(button(page, "Show my hand"))
        shown = page.get_by_role("img", name="Your partner has")
        expect(shown).to_have_accessible_name(f"Your partner has {held}.")
        expect(seat(page, partner).locator(shown)).to_be_visible()
        assert partner_cards.first.evaluate(SUIT_MARK) == "block"
        page.keyboard.press("p")
        expect(page.locator(".advice")).to_have_text(f"Your partner has {held}.")
        check_accessible(page)
        tap(card(page, play))
        pass_time(page, 2)
    results = dialog(page, "Results")
    expect(results.get_by_role("heading", name="Ana and Cy win!")).to_be_visible()
    expect(results.get_by_role("img", name="Team Crown")).to_have_count(1)
    expect(results.get_by_text("+18 points")).to_have_count(1)
    tap(button(results, "Home"))
    button(page, "History").click()
    expect(page.get_by_role("button", name="Ana and Cy win!")).to_be_visible()


def test_equal_numbers_a_deflection_and_a_place(new_player):
    page = new_player(touch=True, clock=True, reduced_motion="no-preference")
    stop_time(page)
    sit(page, position("last-card", "R4 B4 G4 Y1 / B1 B2", "R5", "0 play R4", multi_play=True))
    expect(page.get_by_text("Add another 4, or pass", exact=True)).to_be_visible()
    card(page, "Blue 4").press("Space")
    expect_logged(page, "You add Blue 4.")
    expect(card(page, "Green 4")).to_be_focused()
    tap(button(page, "Pass"))
    expect_logged(page, "You add no more.")

    hands = "Rskip G1 G2 / B1 B2 / R+2 B3 B4"
    record = position("last-card", hands, "R5", "2 play R+2", turn=2, deflect=True)
    sit(page, seated(record, "Ana", "nana", "sly"))
    expect(page.locator(".debt")).to_have_attribute("data-hangs", "hand")
    card(page, "Red Skip").press("Space")
    expect_logged(page, "Ana sends the +2 to Nana.")
    expect(page.locator(".debt")).to_have_attribute("data-hangs", "below")

    sit(page, position("last-card", "R4 / B1 B2 / G1 G2", "R5", play_on=True))
    card(page, "Red 4").press("Space")
    expect(page.locator(".finish-notice")).to_contain_text("You finished first!")
    expect(seat(page, "You").get_by_role("img", name="Place 1")).to_be_visible()
    expect(dialog(page, "Results")).to_have_count(0)


def test_a_rounds_time_stops_for_the_menu_and_survives_a_reload(new_player, site):
    page = new_player(touch=True, clock=True)
    stop_time(page)
    sit(page, position("last-card", "R1 R2 / B8 B9", "R5", round_minutes=3))
    timer = page.locator(".round-clock [role=timer]")
    pass_time(page, 40)
    expect(timer).to_have_accessible_name("Time left in this round: 2:20")
    page.get_by_role("button", name="Menu").press("Enter")
    pass_time(page, 60)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    pass_time(page, 10)
    expect(timer).to_have_text("2:10")

    # Python loads only while time runs, so the page is left before that starts again.
    page.goto("about:blank")
    start_time(page)
    page.goto(site.url)
    wait_until_playable(page)
    stop_time(page)
    button(page, "Continue").click()
    expect(timer).to_have_text("2:10")
    pass_time(page, 131)
    expect(dialog(page, "Results")).to_contain_text(re.compile("You win!.*Time is up!"))
