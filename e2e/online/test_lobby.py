"""Inviting, the lobby and a whole evening, in real browsers that meet through a real relay."""

from pathlib import Path

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.online.steps import (
    add_bot,
    company,
    deal,
    expect_fair,
    join,
    knock,
    open_table,
    play_one_move,
    play_to_results,
    textbox,
    watch,
)
from e2e.steps import button, cards_in, dialog, hand, seat
from e2e.test_navigation import NOTE_PRESSES, double_tap
from game.match import Match
from game.record import Record

FAST_CLOCK = "const now = Date.now; Date.now = () => now() + 600_000;"
AS_SAFARI = """
const inTheTap = (work) => (value) => window.event?.type === "click"
  ? work(value) : Promise.reject(new DOMException("", "NotAllowedError"));
navigator.share = inTheTap(async ({ url }) => { window.shared = url; });
navigator.clipboard.writeText = inTheTap(Clipboard.prototype.writeText.bind(navigator.clipboard));
"""
"""A share sheet, and a clipboard, that work only in the handler of a tap."""
MARKUP = "<b>আনা</b>"


def test_three_players_finish_a_game_though_the_relay_dies(new_player, relay):
    ana = new_player(script=AS_SAFARI, permissions=["clipboard-read", "clipboard-write"])
    link = open_table(ana, "Ana")
    expect(ana.get_by_text("it works on this computer only")).to_be_visible()
    expect(button(ana, "Deal")).to_be_disabled()
    button(ana, "Copy").click()
    expect(ana.get_by_text("Copied.")).to_be_visible()
    button(ana, "Share").click()
    assert ana.evaluate("navigator.clipboard.readText()") == ana.evaluate("shared") == link
    expect(ana.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)

    ben = new_player(link, size=(320, 568), script=FAST_CLOCK)
    knock(ben, " \u200b ")
    expect(ben.get_by_role("alert").filter(has_text="Type a name")).to_be_visible()
    knock(ben, "B" * 17)
    expect(ben.get_by_role("alert").filter(has_text="16 letters at most")).to_be_visible()
    assert_accessible(ben)
    join(ben, MARKUP)
    twin = join(new_player(link), "ana")
    expect(company(ana)).to_contain_text(["Ana", MARKUP, "ana 2"])
    textbox(ben, "Your name").fill("Ben")
    expect(company(twin)).to_contain_text(["Ana", "Ben", "ana 2"])

    add_bot(ana, "Nana")
    expect(company(ben).last).to_contain_text("Nana")
    expect(ana.get_by_text("You play with Ben, ana 2, and Nana.")).to_be_in_viewport()
    ana.set_viewport_size({"width": 320, "height": 568})
    expect(ana.locator("footer [data-avatar=nana]")).to_be_in_viewport(ratio=1)
    assert_accessible(ana)
    button(ana, "Remove Nana").click()
    ana.get_by_role("checkbox", name="Must play").check()
    expect(ben.get_by_role("listitem").filter(has_text="Must play")).to_be_visible()
    assert_accessible(ben)
    players = (ana, ben, twin)
    deal(*players)
    play_one_move(*players)

    relay.kill()
    button(twin, "Menu").click()
    twin.get_by_role("checkbox", name="Mute reactions").check()
    twin.keyboard.press("Escape")
    twin.evaluate(WATCH_BUBBLES)
    ana.evaluate(WATCH_BUBBLES)
    button(ben, "Wow!").click()
    ana.wait_for_function("() => window.sawBubble")
    play_to_results(*players)
    assert not twin.evaluate("window.sawBubble")
    expect_fair(*players)
    assert_accessible(ana)

    with ben.expect_download() as download:
        button(ben, "Save the record").click()
    record = Record.loads(Path(download.value.path()).read_bytes())
    winner = record.players[Match(record).view().winner].name
    for page in players:
        expect(page.get_by_role("list", name="Games won")).to_have_text(f"{winner} 1 win")
        keys = page.evaluate("Object.keys(localStorage)")
        assert sum(key.startswith("emptyhand.finished.") for key in keys) == 1
    button(ana, "Rematch").click()
    for page in players:
        expect(dialog(page, "Results")).to_have_count(0)
        expect(hand(page)).to_be_visible()
        assert len(cards_in(page)) in (5, 7)  # The card turned up may be a Draw Two.
    expect(seat(twin, "Ben")).to_be_visible()


WATCH_BUBBLES = """() => new MutationObserver(() => {
  window.sawBubble ||= document.querySelector(".reactions")?.textContent.includes("Wow!");
}).observe(document.body, { childList: true, subtree: true })"""


def test_a_table_fills_up_and_is_closed(new_player, relay):
    ana = new_player()
    link = open_table(ana, "Ana", "Color Clash")
    ben, cy, dee = (join(new_player(link), name) for name in ("Ben", "Cy", "Dee"))
    button(ben, "Face of Ben").click()
    button(dialog(ben, "Choose a face"), "Cat").click()
    expect(company(cy).filter(has_text="Ben").locator("[data-avatar=cat]")).to_be_visible()
    button(cy, "Face of Cy").click()
    expect(button(cy, "Cat")).to_be_disabled()
    button(cy, "Close").click()

    eve = watch(new_player(link))
    expect(eve.get_by_text("You are watching. Ana deals.")).to_be_in_viewport()
    textbox(eve, "Your name").fill("Eve")
    expect(ana.get_by_role("list", name="Watching")).to_contain_text("Eve")
    expect(ana.get_by_text("Big table is on")).to_be_hidden()
    eve.get_by_role("checkbox", name="Play in the next game").check()
    for page in (ana, eve):
        expect(page.get_by_text("Big table is on")).to_be_visible()

    ana.get_by_role("radio", name="ClapOut").check()
    expect(eve.get_by_role("heading", name="ClapOut")).to_be_visible()
    ana.get_by_role("radio", name="Color Clash").check()
    expect(eve.get_by_role("heading", name="Color Clash")).to_be_visible()
    big_table = ana.get_by_label("Big table")
    expect(big_table).to_be_checked()
    expect(big_table).to_be_disabled()
    expect(big_table).to_have_accessible_description("This many players need a big table.")

    button(ana, "Remove Eve").click()
    button(dialog(ana, "Remove Eve?"), "Remove").click()
    expect(eve.get_by_role("heading", name="You were removed")).to_be_visible()
    expect(big_table).to_be_enabled()
    eve.goto(link)
    expect(eve.get_by_role("heading", name="You were removed")).to_be_visible()

    dee.go_back()
    expect(dee).to_have_url(link)  # So a reload still leads to the table.
    button(dialog(dee, "Leave the game?"), "Leave").click()
    expect(company(ben)).to_have_count(3)
    expect(button(dee, "Play online")).to_be_visible()
    assert "#" not in dee.url

    button(ana, "Leave").click()
    button(ana, "Close the table").click()
    expect(button(ana, "Play online")).to_be_visible()
    expect(button(ana, "Continue")).to_be_hidden()
    dee.goto(link)
    for page in (ben, cy, dee):
        expect(page.get_by_role("heading", name="The table is closed")).to_be_visible()
    assert_accessible(ben)
    button(ben, "Home").click()
    button(ben, "Play online").click()
    expect(button(ben, "Face of Ben").locator("[data-avatar=cat]")).to_be_visible()


def test_a_double_tap_does_one_thing_in_the_lobby(new_player, relay):
    ana = new_player(touch=True, script=NOTE_PRESSES)
    open_table(ana, "Ana")
    for bot in ("Nana", "Rocket"):
        add_bot(ana, bot)
    button(ana, "Change the order").click()
    double_tap(button(ana, "Move Rocket up"))
    expect(company(ana)).to_contain_text(["Ana", "Rocket", "Nana"])
    button(ana, "Change the order").click()
    double_tap(button(ana, "Remove Nana"))
    expect(company(ana)).to_contain_text(["Ana", "Rocket"])
    double_tap(button(ana, "Invite without a relay"))
    expect(button(ana, "Use one link for all")).to_be_visible()
