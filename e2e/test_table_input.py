"""Playing by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from e2e.frozen_table import (
    FIVE_OTHERS,
    FORTY,
    expect_logged,
    hold_next_frame,
    in_one_moment,
    middle,
    sit,
    sit_at_once,
    tap,
)
from e2e.online.steps import tamper
from e2e.pointer import Finger
from e2e.steps import button, card, cards_in, dialog, expect_top, hand, open_game, seat, stop_time
from tests.positions import position

SEND_FIRST_AS_ONLINE = """
import gc
from web.table.table import Table
for each in gc.get_objects():
    if type(each) is Table:
        each.sends_first = True
"""
PLAYS_GET_LOST = """
import gc
from web.table.table import Table
for each in gc.get_objects():
    if type(each) is Table:
        each._send = lambda moves, send=each._send: moves[0].verb == "play" or send(moves)
"""


@pytest.fixture
def phone(new_player):
    page = new_player(size=(320, 568), touch=True, clock=True)
    stop_time(page)
    return page


def test_a_tap_plays_draws_or_says_why_not(phone):
    sit(phone, position("color-clash", "W B2 R7 G4 R1 / B1 B3 B4", "R5", draw="R9 Y1"))
    assert cards_in(phone) == ["Red 1", "Red 7", "Green 4", "Blue 2", "Wild"]
    expect(hand(phone).get_by_role("button", disabled=False)).to_have_count(3)

    tap(card(phone, "Green 4"))
    expect(phone.get_by_text("Green 4 does not fit. Play Red, any 5, or a wild.")).to_be_visible()
    tap(button(phone, "Draw"), times=2)
    expect(seat(phone, "You")).to_contain_text("6 cards")
    expect(hand(phone).get_by_role("button", disabled=False)).to_have_accessible_name("Red 9")
    expect(button(phone, "Draw")).to_be_disabled()
    tap(button(phone, "Keep card"))
    expect_logged(phone, "You keep the card.")
    expect(button(phone, "Keep card")).to_have_count(0)
    tap(card(phone, "Red 7"))
    expect(phone.get_by_text("It is not your turn.")).to_be_visible()

    # After a skip between two, the next card that fits slides under the finger.
    sit(phone, position("color-clash", "R1 R2 Rskip Rskip R+2 R+2 / B1 B3", "R5"))
    tap(card(phone, "Red Skip"), times=2)
    expect_top(phone, "Red Skip")
    expect(seat(phone, "You")).to_contain_text("5 cards")

    sit(phone, position("last-card", "B2 B3 / B1 B4", "G1 G2 G3 R5", draw=""))
    expect(button(phone, "Draw")).to_have_accessible_description("0 cards in the pile")
    tap(button(phone, "Draw"))
    expect_logged(phone, "The played cards are shuffled into a new pile.")
    expect(button(phone, "Draw")).to_have_accessible_description("2 cards in the pile")


def test_a_second_tap_does_not_press_what_the_first_brought_up(phone):
    phone.set_viewport_size({"width": 844, "height": 390})
    sit(phone, position("last-card", f"R1 / {FIVE_OTHERS.replace('R1', 'R4')}", "R8", target=500))
    point = (middle(card(phone, "Red 1"))[0], 350)
    onward = button(dialog(phone, "Results"), "Next round")
    with in_one_moment(phone):
        phone.touchscreen.tap(*point)
        assert abs(middle(onward)[1] - point[1]) < onward.bounding_box()["height"] / 2
        phone.touchscreen.tap(*point)
        expect(onward).to_be_visible()

    with in_one_moment(phone):
        phone.touchscreen.tap(*point)
        expect(onward).to_have_count(0)
        phone.touchscreen.tap(*point)
        expect(hand(phone).get_by_role("button")).to_have_count(7)
        expect(phone.get_by_text("It is not your turn.")).to_have_count(0)
        # Anywhere else, the table answers at once.
        phone.touchscreen.tap(*middle(button(phone, "Draw")))
        expect(phone.get_by_text("It is not your turn.")).to_be_visible()


def test_each_of_forty_cards_can_be_reached_by_dragging(phone):
    sit(phone, position("last-card", f"{FORTY} / R1 R2", "R7"))
    buttons, finger = hand(phone).get_by_role("button").all(), Finger(phone)
    boxes = [each.bounding_box() for each in buttons]
    assert len(boxes) == 40
    assert min(min(box["width"], box["height"]) for box in boxes) >= 24

    finger.press(middle(buttons[0]))
    phone.clock.run_for(150)
    for each in buttons:
        finger.drag(middle(each))
        expect(each).to_have_attribute("data-held", "")
    assert buttons[-1].locator(".card").bounding_box()["width"] >= 87
    finger.drag((160, 200))
    finger.lift()
    expect(phone.locator("[data-held]")).to_have_count(0)
    expect(phone.get_by_role("dialog")).to_have_count(0)

    phone.clock.run_for(310)
    finger.press(middle(card(phone, "Yellow 7")))
    finger.drag(middle(card(phone, "Green 7")))
    finger.lift()
    expect_top(phone, "Green 7")
    expect(seat(phone, "You")).to_contain_text("39 cards")


def test_a_wild_waits_in_the_hand_for_its_picker(phone):
    picker, clap = dialog(phone, "Choose an element"), button(phone, "CLAP")
    sit(phone, position("clapout", "W B8 / G1 G2 G3", "Y5"))
    resting = clap.bounding_box()
    tap(card(phone, "Prism"))
    assert cards_in(phone) == ["Tide 8", "Prism"]
    expect(picker.get_by_role("button").first).to_have_accessible_name("Ember")
    tap(button(picker, "Cancel"))
    expect(picker).to_have_count(0)
    expect_top(phone, "Sol 5")

    tap(card(phone, "Prism"))
    assert clap.bounding_box() == resting
    tap(clap)
    tap(button(picker, "Tide"), times=2)
    expect_logged(phone, "You choose Tide.You clap, and are safe.")
    expect(phone.get_by_role("img", name="Element to match: Tide")).to_be_visible()
    expect(phone.get_by_text("It is not your turn.")).to_have_count(0)

    sit(phone, position("clapout", "W+4 G8 G9 B1 / G1 G2 G3", "Y5"))
    tap(card(phone, "Storm"))
    phone.clock.run_for(7000)
    expect(phone.get_by_role("timer")).to_have_accessible_name("3 seconds left")
    phone.get_by_role("timer").hover(trial=True)  # The picker does not cover it.
    phone.clock.run_for(2400)
    expect_top(phone, "Storm")
    expect_logged(phone, "You choose Dusk.")

    sit(phone, position("color-clash", "W B8 / G1 G2 G3", "Y5"))
    tap(card(phone, "Wild"))
    tap(button(phone, "LAST CARD!"))
    tap(button(dialog(phone, "Choose a colour"), "Blue"))
    expect(seat(phone, "You")).to_contain_text("1 card")

    sit(phone, position("color-clash", "W B8 / G1 G2 G3", "Y5", turn_seconds=10))
    tap(card(phone, "Wild"))
    phone.clock.run_for(9400)
    expect_logged(phone, "You call LAST CARD!You play Wild.You have one card left.")

    sit(phone, position("last-card", "W / G1 G2 G3", "Y5"))
    tap(card(phone, "Wild"))
    expect(dialog(phone, "Results")).to_contain_text("You win!")


def test_the_house_rules_have_their_controls(phone):
    hands, moves = "R+2 W+4 G4 / R1 R2 / W+4 B1 R3", ("2 play W+4", "2 name G")
    sit(phone, position("last-card", hands, "R7", *moves, turn=2, stacking="same", challenge=True))
    expect(button(phone, "Draw 4")).to_be_enabled()
    expect(phone.get_by_text("+4", exact=True)).to_be_visible()
    tap(button(phone, "Challenge"))
    expect_logged(phone, "You challenge Smart: it was a bluff!")

    sit(phone, position("last-card", "R7 G4 G5 / R1 R2 / B1", "R3", seven_zero=True))
    tap(card(phone, "Red 7"))
    tap(button(dialog(phone, "Swap with"), "Smart"))
    assert cards_in(phone) == ["Blue 1"]
    expect(phone.get_by_text("LAST CARD! You")).to_be_visible()

    sit(phone, position("last-card", "R3 G4 G5 / B1 B2 / B3 B4", "R3", turn=1, jump_in=True))
    tap(card(phone, "Red 3"))
    phone.clock.run_for(400)
    expect_logged(phone, "You jump in with Red 3!")

    moves = ("1 play R2", "2 play R4")
    sit_at_once(phone, position("clapout", "R1 R9 G4 Y4 / R2 R3 / R4 B1 B2", "R7", *moves, turn=1))
    expect(card(phone, "Dusk 4")).to_have_accessible_description("Fizzles: you draw a card.")
    expect(card(phone, "Sol 4")).to_have_accessible_description("")
    tap(button(seat(phone, "Nana"), "Catch Nana"))
    phone.clock.run_for(400)
    expect(seat(phone, "Nana")).to_contain_text("3 cards")
    tap(card(phone, "Ember 1"))
    expect(hand(phone).get_by_role("button", disabled=False)).to_have_accessible_name("Ember 9")
    tap(button(phone, "Pass"))
    expect_logged(phone, "Third Ember card in a row: a Surge!You play no extra card.")


def test_the_keyboard_does_everything_and_never_loses_the_focus(new_player):
    page = new_player(size=(1440, 900), clock=True)
    stop_time(page)
    press, focused = page.keyboard.press, page.locator(":focus")
    sit(page, position("color-clash", "Rskip G4 B2 W / B1 B3", "R5", draw="R9 Y1"))
    for key, name in [("ArrowRight", "Green 4"), ("ArrowDown", "Wild"), ("Home", "Red Skip")]:
        press(key)
        expect(focused).to_have_accessible_name(name)
    expect(focused.locator(".card")).to_have_css("outline-width", "3px")
    press("Space")
    expect(focused).to_have_accessible_name("Green 4")
    expect(page.get_by_role("status").filter(has_text="Top card")).to_have_text(
        "Your turn. Top card: Red Skip. Colour to match: Red. You can play Wild."
    )

    press("End")
    press("Space")
    expect(focused).to_have_accessible_name("Red")
    press("Escape")
    expect(focused).to_have_accessible_name("Wild")
    press("?")
    expect(dialog(page, "Keys")).to_contain_text("Call LAST CARD! or clap")
    press("d")
    press("Escape")
    expect(dialog(page, "Keys")).to_have_count(0)
    expect(seat(page, "You")).to_contain_text("3 cards")
    press("d")
    expect(focused).to_have_accessible_name("Red 9")
    button(page, "Keep card").focus()
    press("k")
    expect_logged(page, "You keep the card.")
    expect(focused).to_have_accessible_name("Red 9")

    moves = ("1 play R2", "2 play G2")
    sit_at_once(page, position("clapout", "B9 W / R2 R3 / G2 B1 B2", "R7", *moves, turn=1))
    press("x")
    page.clock.run_for(400)
    expect_logged(page, "You catch Nana!")
    for key in ("End", "Space", "4", "c"):
        press(key)
    page.clock.run_for(400)
    expect_logged(page, "You choose Tide.You clap, and are safe.")
    expect(focused).to_have_accessible_name("Tide 9")


def test_the_arrow_keys_go_on_from_the_focus_when_a_card_arrives_before_it(phone):
    sit(phone, position("last-card", "R1 G3 B5 / B1 B3", "R8", draw="G7"))
    card(phone, "Blue 5").press("d")
    expect(card(phone, "Green 7")).to_be_visible()
    phone.keyboard.press("ArrowLeft")
    expect(card(phone, "Green 7")).to_be_focused()


def test_of_two_cards_alike_only_one_flies(new_player):
    page = new_player(clock=True, reduced_motion="no-preference")
    stop_time(page)
    sit(page, position("last-card", "R1 R1 G3 / B1 B3", "R8"))
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    card(page, "Red 1").press("Enter")
    expect_logged(page, "You play Red 1.")
    flights = "it => it.getAnimations().filter((each) => !(each instanceof CSSTransition)).length"
    assert card(page, "Red 1").evaluate(flights) == 0


def test_cancel_in_the_frame_of_a_pick_is_too_late_and_freezes_nothing(new_player):
    page = new_player(reduced_motion="no-preference")
    open_game(page, position("last-card", "W+4 G3 G4 / B1 B3", "R8"))
    tamper(page, SEND_FIRST_AS_ONLINE)
    card(page, "Wild Draw Four").press("Enter")
    presses = [button(page, name).element_handle() for name in ("Green", "Cancel")]
    page.evaluate("(buttons) => buttons.forEach((button) => button.click())", presses)
    expect_logged(page, "You play Wild Draw Four.")
    assert cards_in(page) == ["Green 3", "Green 4"]


def test_an_unanswered_card_comes_back_and_a_call_at_that_moment_is_shown(new_player):
    page = new_player(clock=True, reduced_motion="no-preference")
    stop_time(page)
    sit(page, position("color-clash", "R1 G4 / B1 B3 B4", "R5", turn_seconds=0))
    tamper(page, PLAYS_GET_LOST)
    card(page, "Red 1").press("Enter")
    expect(hand(page).get_by_role("button")).to_have_count(1)
    hold_next_frame(page)
    page.keyboard.press("c")
    page.clock.run_for(4100)
    expect(hand(page).get_by_role("button")).to_have_count(2)
    expect_logged(page, "LAST CARD")
