"""One phone passed between people."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_out_tap_guard
from e2e.frozen_table import hold_next_frame, in_one_moment, middle, tap
from e2e.steps import (
    button,
    card,
    cards_in,
    dialog,
    hand,
    moves_saved,
    open_game,
    pass_time,
    pick_file,
    reload,
    seat,
    seated,
    start_time,
    stop_time,
)
from tests.positions import position

ANAS, BENS = {"G3": "Green 3", "G4": "Green 4"}, {"B1": "Blue 1", "B2": "Blue 2"}


def assert_unseen(page, cards):
    html = page.evaluate("document.body.outerHTML")
    assert [card for card, name in cards.items() if name in html or f'"{card}"' in html] == []


def show_hand(page, name):
    pass_time(page, 2)
    button(dialog(page, f"Pass to {name}"), "Show my hand").click()
    pass_time(page, 0.5)


def test_a_hand_is_in_the_page_only_while_its_owner_holds_the_phone(new_player):
    page = new_player(clock=True, touch=True, reduced_motion="no-preference")
    record = position("last-card", "Rskip R1 G3 G4 / B1 B2", "R8", turn_seconds=60)
    open_game(page, seated(record, "Ana", "Ben"))
    assert_unseen(page, ANAS | BENS)
    assert_accessible(page)
    stop_time(page)
    show_hand(page, "Ana")
    assert_unseen(page, BENS)

    card(page, "Red Skip").press("Enter")
    pass_time(page, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(card(page, "Red 1"))
    expect(page.get_by_role("log")).to_contain_text("Ana plays Red 1.")
    passing = dialog(page, "Pass to Ben")
    # A tap that comes with the screen shows nothing, and the clock waits.
    with in_one_moment(page):
        pass_time(page, 1)
        expect(passing).to_contain_text("Ana plays Red 1.")
        assert_unseen(page, ANAS | BENS)
        point = middle(button(passing, "Show my hand"))
        page.touchscreen.tap(*point)
    pass_time(page, 70)
    assert_unseen(page, ANAS | BENS)
    wait_out_tap_guard(page)
    page.touchscreen.tap(*point)
    expect(passing).to_have_count(0)
    assert sorted(cards_in(page)) == sorted(BENS.values())
    assert_unseen(page, ANAS)
    assert moves_saved(page) == ["0 play Rskip", "0 play R1"]

    start_time(page)
    reload(page)
    button(page, "Continue").click()
    expect(passing).to_contain_text("Ana plays Red 1.")
    assert_unseen(page, ANAS | BENS)


def test_a_clap_just_before_the_pass_screen_leaves_no_hand_behind_it(new_player):
    page = new_player(clock=True, reduced_motion="no-preference")
    record = position("clapout", "R1 G3 / B1 B2", "R8", elements=False, turn_seconds=0)
    open_game(page, seated(record, "Ana", "Ben"))
    stop_time(page)
    show_hand(page, "Ana")
    card(page, "Ember 1").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Ana plays Ember 1.")
    hold_next_frame(page)
    page.keyboard.press("c")
    pass_time(page, 2)
    expect(dialog(page, "Pass to Ben")).to_contain_text("Ana claps")
    assert_unseen(page, {"G3": "Dusk 3"})


def test_clap_and_catch_work_while_the_phone_is_passed(new_player):
    page = new_player(clock=True)
    record = position("clapout", "R1 G3 / R2 G4 / R3 B2 B3", "R8", elements=False, turn_seconds=0)
    stop_time(page)
    pick_file(page, seated(record, "Ana", "Ben", "Cy"))
    button(page, "Play on from here").click()
    expect(dialog(page, "Pass to Ana")).to_be_visible()
    expect(button(page, "CLAP")).to_have_count(0)
    page.keyboard.press("Enter")  # A key need not wait, as a tap must.
    card(page, "Ember 1").press("Enter")
    show_hand(page, "Ben")
    card(page, "Ember 2").press("Enter")
    pass_time(page, 2)

    passing = dialog(page, "Pass to Cy")
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert passing.evaluate("it => it.scrollWidth <= it.clientWidth")
    assert button(passing, "Show my hand").evaluate("it => it.scrollHeight <= it.clientHeight")
    anas, bens = (passing.get_by_title(f"{name}’s clap") for name in ("Ana", "Ben"))
    expect(anas).to_have_attribute("data-urged", "")
    expect(bens).to_have_attribute("data-urged", "")
    bens.dblclick()
    expect(passing).to_contain_text("Ben claps")
    expect(bens).not_to_have_attribute("data-urged", "")
    bens.press("Enter")  # Ana, pressing it by mistake, would catch herself.
    page.evaluate("document.documentElement.style.fontSize = ''")
    place = button(passing, "Show my hand").bounding_box()
    button(passing, "Catch Ana").press("Enter")
    expect(passing).to_contain_text("Cy catches Ana")
    expect(button(passing, "Catch Ana")).to_have_count(0)
    assert button(passing, "Show my hand").bounding_box() == place  # Or a second tap shows a hand.
    expect(button(passing, "Show my hand")).to_be_focused()
    assert moves_saved(page) == ["0 play R1", "1 play R2", "1 clap", "2 catch 0"]
    expect(seat(page, "Ana")).to_contain_text("3 cards")


def test_whoever_is_passed_the_phone_with_one_card_claps_for_themselves(new_player):
    page = new_player(clock=True)
    moves = ("1 play R2", "0 play R1")
    record = position("clapout", "R1 G3 G4 / R2 B1", "R8", *moves, turn=1, turn_seconds=0)
    open_game(page, seated(record, "Ana", "Ben"))
    passing = dialog(page, "Pass to Ben")
    expect(button(passing, "CLAP")).to_have_accessible_description("Ben’s clap")
    expect(passing.locator(".clapper bdi")).to_have_text("Ben")
    expect(button(passing, "CLAP").locator(".avatar")).to_have_attribute("data-seat", "1")
    assert_accessible(page)
    page.keyboard.press("c")
    expect(passing).to_contain_text("Ben claps, and is safe.")
    expect(seat(page, "Ben")).to_contain_text("1 card")


def test_a_phone_that_nobody_plays_shows_no_hand(new_player):
    page = new_player(clock=True)
    record = position("clapout", "G3 G4 / B1 B2", "R8", draw="Y1 Y2 Y3 Y4 Y5 Y6 Y7")
    open_game(page, seated(record, "Ana", "Ben"))
    stop_time(page)
    for name in ("Ana", "Ben") * 3:
        show_hand(page, name)
        pass_time(page, 11)
    expect(dialog(page, "Still there?")).to_be_visible()
    expect(page.locator(".slot")).to_have_count(0)
    button(page, "Play on").press("Enter")
    expect(dialog(page, "Pass to Ana")).to_be_visible()
    expect(page.locator(".slot")).to_have_count(0)


def test_the_last_look_spends_no_tip_and_is_longer_after_a_draw(new_player):
    page = new_player(clock=True)
    record = position("last-card", "Rskip R1 G3 / B1 B2 / G1 G2", "R8", draw="Y4")
    open_game(page, seated(record, "Ana", "Ben", "Cy"))
    stop_time(page)
    show_hand(page, "Ana")
    card(page, "Red Skip").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Ana plays Red Skip.")
    assert page.locator(".tip").count() == 0
    assert "skip" not in page.evaluate("localStorage['emptyhand.tips']")

    show_hand(page, "Cy")
    page.keyboard.press("d")
    pass_time(page, 1.5)
    expect(card(page, "Yellow 4")).to_be_visible()
    pass_time(page, 0.2)
    expect(dialog(page, "Pass to Ana")).to_be_visible()


def test_people_and_a_bot_play_on_through_a_new_deal(new_player):
    page = new_player(clock=True)
    record = position("color-clash", "R1 R2 / R3 / Y1 Y2", "R8", target=500, jump_in=True)
    open_game(page, seated(record, "Ana", "Ben", "easy"))
    expect(page.get_by_text("Jump-in is off")).to_be_visible()
    for name, played in (("Ana", "Red 1"), ("Ben", "Red 3")):
        button(dialog(page, f"Pass to {name}"), "Show my hand").click()
        card(page, played).press("Enter")
    expect(dialog(page, "Results")).to_contain_text("Ben takes round 1")
    stop_time(page)
    button(page, "Next round").press("Enter")
    expect(dialog(page, "Results")).to_have_count(0)
    expect(hand(page).get_by_role("button")).to_have_count(0)
    pass_time(page, 10)
    button(page, "Show my hand").click()
    expect(hand(page).get_by_role("button").nth(6)).to_be_attached()
