"""The host chooses rules and seats, and a guest sees what differs."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.online.steps import add_bot, company, deal, join, open_table, textbox
from e2e.steps import button, dialog


def test_teams_at_a_big_table_with_a_head_start(new_player, relay):
    ana = new_player()
    ben = join(new_player(open_table(ana, "Ana", "Color Clash")), "Ben")
    ana.get_by_role("radio", name="Standard").check()
    expect(ben.get_by_text("The game with its usual rules.")).to_be_visible()
    ana.get_by_role("radio", name="Teams").check()
    for bot in ("Nana", "Sly", "Chaos"):
        add_bot(ana, bot)
    expect(ana.get_by_text("Big table is on")).to_be_visible()
    expect(ana.get_by_text("Teams need 4, 6, 8 or 10 players, not 5.")).to_be_in_viewport()
    expect(button(ana, "Deal")).to_be_disabled()
    differences = ben.get_by_role("list").filter(has_text="Big table").get_by_role("listitem")
    expect(differences).to_have_count(2)
    expect(differences).to_contain_text(["Big table", "Teams"])

    add_bot(ana, "Rocket")
    button(ana, "Seat of Ben").click()
    assert_accessible(ana)
    button(dialog(ana, "Ben"), "Sly").click()  # As his partner, who sits opposite.
    expect(company(ben)).to_contain_text(["Ana", "Ben", "Nana", "Chaos", "Sly", "Rocket"])
    button(ana, "Change the order").click()
    button(ana, "Move Ben down").press("Enter")
    expect(company(ana).nth(2)).to_contain_text("Ben")
    ana.keyboard.press("Enter")
    expect(company(ben)).to_contain_text(["Ana", "Nana", "Chaos", "Ben", "Sly", "Rocket"])
    button(ana, "Change the order").click()
    button(ana, "Seat of Ben").click()
    ana.get_by_role("checkbox", name="Large cards").check()
    expect(company(ben).nth(3).get_by_role("img", name="Large cards")).to_be_visible()
    button(dialog(ana, "Ben"), "3").click()
    expect(company(ben).nth(3)).to_contain_text("3 cards")
    expect(company(ben).nth(3).get_by_role("img", name="Team Crown")).to_be_visible()
    deal(ana, ben)
    expect(ana.get_by_role("log")).to_contain_text("Ben gets 3 cards.")


def test_a_familys_rules_have_the_same_clock_wherever_they_were_saved(page, relay):
    def save_as(name):
        button(page, "Save").click()
        textbox(page, "Name").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("radio", name=name)).to_be_checked()

    clock = page.get_by_role("combobox", name="Clock")
    page.get_by_role("radio", name="Color Clash").check()
    button(page, "Play the computer").click()
    page.get_by_role("checkbox", name="Must play").check()
    save_as("At home")
    button(page, "Back").click()
    open_table(page, "Ana", "Color Clash")
    save_as("Cousins")
    page.get_by_role("radio", name="At home").check()
    expect(clock).to_have_value("0")
    page.get_by_role("radio", name="Cousins").check()
    expect(clock).to_have_value("20")
