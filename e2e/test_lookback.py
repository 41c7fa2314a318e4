"""History, the replay, links to a game, and the daily deal."""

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
    saved_records,
    seated,
)
from game.match import Match
from game.record import Record
from tests.positions import position
from tests.web.lookback.games import play_out
from web.lookback import daily_deal
from web.lookback.replay_links import fragment_of

START = ("last-card", "R1 / B2 B3", "R5")
NEARLY_WON = position(*START, "0 draw", "0 pass", "1 draw", "0 play R1", "1 draw", draw="R2 G8 G9")
CLIPBOARD = ["clipboard-read", "clipboard-write"]
COUNTS = "JSON.parse(memory.text(memory.keys('save.')[0])).value.counts"
SET_RECORD = """([key, data]) => {
  const save = JSON.parse(localStorage[key]);
  localStorage[key] = JSON.stringify({ ...save, value: { ...save.value, data } });
}"""


def hands(page):
    return page.get_by_role("list", name="Hands")


def expect_move(page, number):
    expect(page.get_by_role("slider", name="Move")).to_have_value(str(number))


def expect_tally(page, game, *figures):
    row = page.get_by_role("row").filter(has_text=game)
    expect(row.get_by_role("cell")).to_have_text([str(figure) for figure in figures])


def copied(page):
    button(page, "Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    button(page.get_by_role("dialog").last, "Close").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_game_is_kept_replayed_shared_and_played_on(new_player, site):
    page = new_player(clock=True, size=(320, 568), permissions=CLIPBOARD)
    open_game(page, NEARLY_WON)
    play_to_results(page)
    button(page, "Watch the replay").click()
    expect_move(page, 0)
    button(page, "Back").click()
    button(page, "History").click()
    expect_tally(page, "Last Card", 0, 0, 0, 0)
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
    expect_tally(page, "Last Card", 0, 0, 0, 0)
    games.click()
    expect_move(page, 0)
    page.go_back()
    button(page, "Clear the history").click()
    button(dialog(page, "Clear the history"), "Clear the history").click()
    expect(games).to_have_count(0)

    page.goto(link[:-20])
    expect(page.get_by_role("alert").filter(has_text="cut off")).to_be_visible()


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


def test_the_daily_deal_follows_the_date_and_has_a_result_to_share(new_player, site):
    page = new_player(clock=True, timezone_id="Pacific/Auckland", permissions=CLIPBOARD)
    page.clock.set_system_time("2027-03-01T20:00:00Z")
    today = daily_deal.deal("2027-03-02")
    button(page, "Daily deal").click()
    expect(dialog(page, "Daily deal")).to_contain_text("2 March 2027")
    assert_accessible(page)
    button(page, "Deal").click()
    expect(hand(page)).to_be_visible()
    assert saved_records(page)[0]._replace(moves=()) == today
    leave(page)
    button(page, "Daily deal").click()
    button(dialog(page, "Daily deal"), "Continue").click()
    leave(page)
    assert len(saved_records(page)) == 1

    # A friend's game, one move from its end, is not this player's, even after a reload.
    games = (play_out(Match(today), str(seed)) for seed in range(100))
    won = next(record for record in games if Match(record).winner == 0)
    nearly = won._replace(moves=won.moves[:-1])
    [own] = page.evaluate("window.memory.keys('save.')")
    open_game(page, nearly)
    reload(page)
    button(page, "Continue").click()
    play_to_results(page)
    expect(button(page, "Share your result")).to_have_count(0)
    button(page, "Home").click()
    button(page, "History").click()
    name = page.locator(f"#home label:has([value={today.rules.preset}]) strong").text_content()
    expect_tally(page, name, 0, 0, 0, 0)
    button(page, "Back").click()

    # The same moves in the player's own save are.
    page.evaluate(SET_RECORD, [f"emptyhand.{own}", nearly.to_data()])
    button(page, "Daily deal").click()
    button(dialog(page, "Daily deal"), "Continue").click()
    play_to_results(page)
    button(page, "Share your result").click()
    heading, result, link = copied(page).splitlines()
    assert heading.startswith("Empty Hand daily deal, 2 March 2027")
    assert re.fullmatch(r"I won in \d+ turns!", result)
    assert link == f"{site.url}#daily"
    button(page, "Home").click()
    page.goto(link)
    expect(dialog(page, "Daily deal")).to_contain_text(result)
    button(page, "Close").click()
    button(page, "History").click()
    expect_tally(page, name, 1, 1, 1, 1)
    button(page, "Clear the history").click()
    button(dialog(page, "Clear the history"), "Clear the history").click()
    expect_tally(page, name, 0, 0, 0, 0)
    button(page, "Back").click()
    button(page, "Daily deal").click()
    expect(dialog(page, "Daily deal")).to_contain_text("You have had today’s try")
    button(page, "Close").click()

    # Giving up spends the next day's try.
    page.clock.set_system_time("2027-03-02T20:00:00Z")
    for note, counts in (("Only your first try counts", True), ("You have had today’s try", False)):
        button(page, "Daily deal").click()
        expect(dialog(page, "Daily deal")).to_contain_text(note)
        button(page, "Deal").click()
        expect(hand(page)).to_be_visible()
        assert page.evaluate(COUNTS) == counts
        page.go_back()
        button(page, "Give it up for good").click()
