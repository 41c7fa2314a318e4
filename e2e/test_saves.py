"""Nothing is lost: not to a reload, a second tab, bad storage or a fault of ours."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_until_playable
from e2e.steps import (
    button,
    card,
    cards_in,
    dialog,
    expect_top,
    leave,
    open_game,
    pick_file,
    reload,
    saved_records,
)
from tests.positions import position

STORED = json.loads((Path(__file__).parent / "samples/storage-1.json").read_text("utf-8"))
# With two seats a skip keeps the turn, so no bot moves.
SKIPS = position("last-card", "Rskip Gskip Bskip Yskip R1 / B1 B2", "R8")
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"
BLOCKED = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


def play(page, name):
    card(page, name).press("Enter")
    expect_top(page, name)


def new_tab(page, site):
    tab = page.context.new_page()
    tab.goto(site.url)
    wait_until_playable(tab)
    return tab


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text("utf-8")


def test_two_tabs_keep_their_own_games(page, site):
    expect(button(page, "Continue")).to_be_hidden()
    open_game(page, SKIPS)
    play(page, "Red Skip")
    other = new_tab(page, site)
    button(other, "Continue").click()
    expect_top(other, "Red Skip")
    play(page, "Blue Skip")
    play(other, "Green Skip")
    assert {str(record.moves[-1]) for record in saved_records(other)} == {
        "0 play Bskip",
        "0 play Gskip",
    }

    reload(page)
    button(page, "Continue").click()
    expect_top(page, "Blue Skip")
    other.close()
    leave(page)
    button(page, "Saved games").click()
    assert_accessible(page)
    british_date = re.compile(r"\d \w+ \d{4}(,| at) \d\d:\d\d")
    expect(dialog(page, "Saved games")).to_contain_text(british_date)
    dialog(page, "Saved games").get_by_role("button", name="Last Card").last.click()
    expect_top(page, "Green Skip")


@pytest.mark.parametrize("storage", [FULL, BLOCKED], ids=["full", "blocked"])
def test_a_game_that_cannot_be_saved_says_so_and_plays_on(new_player, storage):
    page = new_player(script=storage, clock=True)
    button(page, "Play the computer").click()
    page.get_by_label("Long game").select_option("500")
    button(page, "Back").click()
    pick_file(page, SKIPS)
    button(page, "Play on from here").click()
    expect(page.get_by_role("status").filter(has_text="cannot be saved")).to_be_attached()
    play(page, "Red Skip")
    page.go_back()
    expect(dialog(page, "Leave the game?")).to_contain_text("not saved")
    button(page, "Leave").click()
    button(page, "Play the computer").click()
    expect(page.get_by_label("Long game")).to_have_value("500")


def test_a_save_that_cannot_be_read_is_kept_and_offered(page):
    good = json.dumps(STORED["emptyhand.save.0123456789abcdef"])
    damaged = [
        good[:-20],
        "[" * 100_000,
        good.replace('"format": 1', '"format": 2', 1),
        good.replace("0 play Rskip", "1 play Rskip"),
    ]
    for text in damaged:
        page.evaluate(
            """text => {
                localStorage.setItem("emptyhand.save.1", text);
                dispatchEvent(new StorageEvent("storage", { key: "emptyhand.save.1" }));
            }""",
            text,
        )
        button(page, "Continue").click()
        assert downloaded(page, "Download it") == text
        button(page, "Copy as text").click()
        expect(page.get_by_label("The game as text")).to_have_value(text)
        button(dialog(page, "Copy as text"), "Close").click()
        button(page, "Close").click()
        assert page.evaluate("localStorage.getItem('emptyhand.save.1')") == text
    button(page, "Continue").click()
    button(page, "Delete it").click()
    expect(button(page, "Continue")).to_be_hidden()


def test_no_save_goes_until_the_player_tidies_up_and_then_no_damaged_one(new_player):
    save = STORED["emptyhand.save.0123456789abcdef"]
    stored = {
        f"emptyhand.save.{age}": json.dumps(save | {"value": save["value"] | {"saved": 200 - age}})
        for age in range(120)
    } | {"emptyhand.save.damaged": "{"}
    page = new_player(script=f"Object.assign(localStorage, {json.dumps(stored)})")

    def still_stored():
        keys = stored.keys() & page.evaluate("Object.keys(localStorage)")
        return {key.removeprefix("emptyhand.save.") for key in keys}

    open_game(page, SKIPS)
    leave(page)
    button(page, "Saved games").click()
    expect(dialog(page, "Saved games").get_by_role("button").first).to_be_focused()
    expect(button(page, "Close")).to_be_in_viewport(ratio=1)
    for answer, left in (("Keep them", 120), ("Delete", 9)):
        button(page, "Keep only the newest 10").click()
        expect(dialog(page, "Delete for good?")).to_contain_text("111 unfinished games")
        button(page, answer).click()
        assert still_stored() == {*map(str, range(left)), "damaged"}


def test_saved_games_tell_the_round_and_totals_and_each_can_be_deleted(new_player):
    save = STORED["emptyhand.save.0123456789abcdef"]
    long = position("last-card", "R1 / B1 B2", "R8", "0 play R1", "deal", target=500)
    from_tomorrow = {"saved": 10**13, "names": ["Ana", "Easy"], "data": long.to_data()}
    stored = {
        "emptyhand.save.1": json.dumps(save | {"value": save["value"] | from_tomorrow}),
        "emptyhand.names": json.dumps({"format": 1, "value": [{"toString": 1}, "Ben"]}),
        "emptyhand.language": json.dumps({"format": 1, "value": ["de"]}),
        "emptyhand.revision": "{",
    }
    page = new_player(script=f"Object.assign(localStorage, {json.dumps(stored)})")
    button(page, "Share this phone").click()
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("")
    expect(page.get_by_label("Player 2")).to_have_value("Ben")
    button(page, "Back").click()
    open_game(page, SKIPS)
    leave(page)
    button(page, "Saved games").click()
    games = dialog(page, "Saved games").get_by_role("listitem")
    expect(games).to_contain_text(["You and Easy", re.compile(r"Round 2\s*Ana 3 Easy 0")])
    for left in (["Round 2"], []):
        button(games.first, "Delete this game").click()
        button(page, "Delete").click()
        expect(games).to_have_count(len(left))
        expect(games).to_contain_text(left)
    expect(button(page, "Continue")).to_be_hidden()


def test_what_the_first_format_stored_is_still_understood(new_player):
    stored = {key: json.dumps(value) for key, value in STORED.items()}
    page = new_player(script=f"Object.assign(localStorage, {json.dumps(stored)})", locale="fr")
    expect(page.get_by_role("radio", name="Last Card")).to_be_checked()
    button(page, "Share this phone").click()
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("Ana")
    expect(page.get_by_role("button", name="Seat").last).to_have_accessible_name("Seat 3 Nana")
    expect(page.get_by_label("Stacking")).to_have_value('"same"')
    expect(page.get_by_label("Long game")).to_have_value("500")
    button(page, "Back").click()
    button(page, "Continue").click()
    expect_top(page, "Red Skip")
    assert sorted(cards_in(page)) == ["Green 3", "Red 1"]
    button(page, "Menu").click()
    expect(page.get_by_label("Sound and vibration")).not_to_be_checked()
    expect(page.get_by_label("Pace")).to_have_value("relaxed")
