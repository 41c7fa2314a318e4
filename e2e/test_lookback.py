"""History, the replay, and links to a game."""

import re
from pathlib import Path

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import (
    button,
    cards_in,
    dialog,
    expect_top,
    hand,
    leave,
    open_game,
    pick_file,
    play_to_results,
    reload,
    seated,
)
from game.record import Record
from tests.positions import position
from web.lookback.replay_links import fragment_of

START = ("last-card", "R1 / B2 B3", "R5")
NEARLY_WON = position(*START, "0 draw", "0 pass", "1 draw", "0 play R1", "1 draw", draw="R2 G8 G9")
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def hands(page):
    return page.get_by_role("list", name="Hands")


def expect_move(page, number):
    expect(page.get_by_role("slider", name="Move")).to_have_value(str(number))


def copied(page):
    button(page, "Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    button(page.get_by_role("dialog").last, "Close").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_game_is_kept_replayed_shared_and_played_on(new_player, site):
    page = new_player(clock=True, size=(320, 568), permissions=CLIPBOARD)
    open_game(page, NEARLY_WON)
    play_to_results(page)
    results = dialog(page, "Results")
    expect(results).to_contain_text(re.compile("of . choices? matched our best bot"))
    expect(results.get_by_role("term")).to_have_text(["Top card", "You played", "Better"])
    expect(results.get_by_role("definition")).to_contain_text(["Red 5", "Draw a card.", "Red 1"])
    button(page, "Watch the replay").click()
    expect_move(page, 0)
    button(page, "Back").click()
    button(page, "History").click()
    games = page.get_by_role("list", name="Finished games").get_by_role("button")
    expect(games).to_have_text([re.compile("You win!.*Last Card.*You and Easy")])
    assert_accessible(page)

    games.click()
    expect(hands(page).get_by_role("img", name="Blue 2 and Blue 3")).to_be_visible()
    expect(page.get_by_role("img", name="Cards held")).to_have_accessible_name(
        re.compile("Easy: 2 at the start, 4 at most, 4 at the end")
    )
    expect(page.get_by_text("Play Red 1. It wins the round.")).to_be_visible()
    expect(button(page, "Play on from here")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.keyboard.press("ArrowRight")
    expect(hands(page).get_by_role("img", name="Red 1 and Red 2")).to_be_visible()
    page.get_by_role("slider").press("End")
    expect_top(page, "Red 2")
    button(page, "Previous move").click()
    expect_top(page, "Red 1")
    button(page, "Run the replay").click()
    expect_move(page, 6)
    expect(button(page, "Run the replay")).to_be_visible()

    with page.expect_download() as download:
        button(page, "Download the record").click()
    record = Record.loads(Path(download.value.path()).read_bytes())
    assert record.moves[:-1] == NEARLY_WON.moves
    button(page, "Share this game").click()
    link = copied(page)
    assert link == site.url + fragment_of(record)

    # Opened at its end, a finished game is not won a second time.
    button(page, "Play on from here").click()
    button(dialog(page, "Results"), "Home").click()
    page.goto(f"{link}?utm_source=chat.")
    expect(hands(page).get_by_role("listitem")).to_contain_text(["Player 1", "Easy"])
    expect(page.get_by_role("main")).not_to_contain_text("You")
    reload(page)
    button(page, "Next move").click()
    button(page, "Play on from here").click()
    expect(hand(page)).to_be_visible()
    assert cards_in(page) == ["Red 1", "Red 2"]
    assert page.url == site.url
    leave(page)
    button(page, "History").click()
    expect(games).to_have_count(1)
    expect(page.get_by_role("table", name="Your wins")).to_have_count(0)
    games.click()
    expect_move(page, 0)
    page.go_back()
    button(page, "Clear the history").click()
    button(dialog(page, "Clear the history"), "Clear the history").click()
    expect(button(page, "Play a game")).to_be_visible()

    page.goto(link[:-20])
    expect(page.get_by_role("alert").filter(has_text="missing or wrong")).to_be_visible()


def test_an_unfinished_game_with_other_people_shows_no_hand(page):
    pick_file(page, seated(NEARLY_WON, "Ana", "Ben"))
    expect_move(page, 5)
    expect(page.get_by_text("the hands stay hidden")).to_be_visible()
    page.get_by_role("slider").press("Home")
    expect(hands(page).get_by_role("listitem")).to_contain_text(["Ana 1 card", "Ben 2 cards"])
    assert set(re.findall('data-card="([^"]+)"', page.get_by_role("main").inner_html())) == {
        "R5",
        "back",
    }
    assert not re.search("Blue|Red 1|Download|Share", page.get_by_role("main").aria_snapshot())
