"""Rule sets, seats by portrait, and a family's own rules."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import button, dialog, hand, leave, reload, saved_records, set_players, set_seat
from e2e.test_home import SIZES, without_python
from web.setup.choices import RULE_SETS


def rule_set(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def dealt(page):
    button(page, "Deal").click()
    expect(hand(page)).to_be_visible()
    return saved_records(page)[0]


def test_ten_seats_in_teams_with_a_head_start_are_set_up_before_python(new_device, site):
    page = new_device()
    release = without_python(page, site)
    button(page, "Play the computer").click()
    expect(page.get_by_label("Stacking")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    rule_set(page, "Teams").check()
    expect(page.get_by_label("Play on")).to_be_hidden()
    expect(page.get_by_text("Big table is on")).to_be_hidden()
    set_players(page, 5)
    expect(page.get_by_text("Big table is on")).to_be_visible()
    fault = page.get_by_role("alert").filter(has_text="Teams need 4, 6, 8 or 10 players, not 5.")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(fault).to_be_in_viewport(ratio=1)
        deal, rest = button(page, "Deal").bounding_box(), page.locator(".panels").bounding_box()
        assert deal["y"] >= rest["y"] + rest["height"] or deal["y"] + deal["height"] <= rest["y"]
    expect(button(page, "Deal")).to_be_disabled()

    set_players(page, 10)
    expect(button(page, "One more player")).to_be_disabled()
    note = page.get_by_text("Big table is on").bounding_box()
    assert note["y"] < page.get_by_role("button", name="Seat 2").bounding_box()["y"]
    set_seat(page, 10, "8")
    expect(page.get_by_text("That deals 71 cards, and 70 is the most.")).to_be_visible()
    expect(button(page, "Deal")).to_be_disabled()
    page.get_by_role("button", name="Seat 2").click()
    assert_accessible(page)
    page.go_back()
    expect(page.get_by_role("button", name="Seat 2")).to_be_focused()
    set_seat(page, 1, "4")
    release()
    record = dealt(page)
    assert record.rules.changes() == {"teams": True, "big_table": True}
    assert [player.cards for player in record.players] == [4, *[None] * 8, 8]
    button(page, "Menu").click()
    head_start = dialog(page, "Menu").get_by_role("listitem").filter(has_text="Head start")
    expect(head_start).to_contain_text("You get 4 cards. Zig gets 8 cards.")
    button(page, "Resume").click()

    leave(page)
    button(page, "Play the computer").click()
    expect(page.get_by_role("button", name="Seat 1 You Team Crown 4 cards")).to_be_visible()
    set_players(page, 4)
    rule_set(page, "Mayhem").check()
    assert dealt(page).rules.changes() == RULE_SETS["mayhem"]


def test_a_family_names_its_rules_and_sends_them(page, new_player):
    button(page, "Play the computer").click()
    button(page, "Our rules").click()
    expect(dialog(page, "Our rules")).to_contain_text("First change the house rules")
    button(page, "Close").click()
    rule_set(page, "Little ones").check()
    page.get_by_label("Long game").select_option("200")
    expect(page.get_by_label("Long game")).to_have_accessible_description(
        "Play rounds until someone has 200 points."
    )
    button(page, "Save").click()
    page.get_by_role("textbox", name="Name").fill(" <i>Oma ")
    page.keyboard.press("Enter")
    expect(rule_set(page, "<i>Oma")).to_be_checked()
    rule_set(page, "Quick").check()
    reload(page)
    button(page, "Play the computer").click()
    rule_set(page, "<i>Oma").check()
    button(page, "Send or delete").click()
    assert_accessible(page)
    link = page.get_by_label("Link to these rules").input_value()
    button(page, "Delete").click()
    button(dialog(page, "Delete these rules?"), "Delete").click()
    expect(rule_set(page, "<i>Oma")).to_have_count(0)

    friend = new_player(link[:-9], size=(568, 320))
    expect(dialog(friend, "Those rules cannot be opened")).to_contain_text("Ask for it again.")
    button(friend, "Close").click()
    rule_set(friend, "ClapOut").check()
    friend.goto(f"{link}).")
    expect(dialog(friend, "<i>Oma")).to_contain_text("A hand starts with 5 cards.")
    for first in (friend.get_by_role("heading", name="<i>Oma"), button(friend, "Save these rules")):
        expect(first).to_be_in_viewport(ratio=1)
    button(friend, "Save these rules").click()
    button(friend, "Play the computer").click()
    rule_set(friend, "<i>Oma").check()
    rules = dealt(friend).rules
    assert rules.to_data() == {
        "preset": "color-clash",
        "hand_size": 5,
        "last_card": "sign",
        "target": 200,
    }
