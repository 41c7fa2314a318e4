"""The daily deal, with its par, streak and calendar."""

import json
import re

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import button, dialog, hand, leave, open_game, play_to_results, reload, saved_records
from e2e.test_lookback import CLIPBOARD, copied
from game.bots.bot import finish
from game.match import Match
from tests.web.lookback.games import play_out
from web.lookback import daily_deal

LOST = {"place": 2, "cards": 3, "turns": 9, "at": 0}
EARLIER = {"days": {"2027-02-28": LOST, "2027-03-01": LOST}}
COUNTS = "JSON.parse(memory.text(memory.keys('save.')[0])).value.counts"
SET_RECORD = """([key, data]) => {
  const save = JSON.parse(localStorage[key]);
  localStorage[key] = JSON.stringify({ ...save, value: { ...save.value, data } });
}"""


def test_the_daily_deal_follows_the_date_and_has_a_result_to_share(new_player, site):
    page = new_player(clock=True, timezone_id="Pacific/Auckland", permissions=CLIPBOARD)
    page.clock.set_system_time("2027-03-01T20:00:00Z")
    today = daily_deal.deal("2027-03-02")
    page.evaluate(
        "text => memory.write('daily', text)", json.dumps({"format": 1, "value": EARLIER})
    )
    button(page, "Daily deal").click()
    expect(dialog(page, "Daily deal")).to_contain_text("2 March 2027")
    expect(dialog(page, "Daily deal")).to_contain_text("Played 2 days in a row")
    button(page, "Previous month").click()
    expect(page.get_by_role("table", name="February 2027")).to_contain_text("28 Played")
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
    par = daily_deal.score(finish(daily_deal.par_game("2027-03-02")))
    beats = daily_deal.score(won).rank <= par.rank
    [own] = page.evaluate("window.memory.keys('save.')")
    open_game(page, nearly)
    reload(page)
    button(page, "Continue").click()
    play_to_results(page)
    expect(button(page, "Share your result")).to_have_count(0)
    button(page, "Home").click()
    button(page, "History").click()
    name = page.locator(f"#home label:has([value={today.rules.preset}]) strong").text_content()
    expect(page.get_by_role("heading", name="Finished games")).to_be_visible()
    expect(page.get_by_role("table", name="Your wins")).to_have_count(0)
    button(page, "Back").click()

    # The same moves in the player's own save are.
    page.evaluate(SET_RECORD, [f"emptyhand.{own}", nearly.to_data()])
    button(page, "Continue").click()
    play_to_results(page)
    expect(dialog(page, "Results")).to_contain_text(
        "Smart with the same cards" if beats else "Smart did better"
    )
    button(page, "Share your result").click()
    heading, result, par_line, streak, link = copied(page).splitlines()
    assert heading.startswith("Empty Hand daily deal, 2 March 2027")
    assert re.fullmatch(r"I won in \d+ turns!", result)
    assert par_line.startswith(
        f"Par: Place {par.place} " if par.cards else f"Par: Won in {par.turns} "
    )
    assert streak == "Played 3 days in a row"
    assert link == f"{site.url}#daily"
    button(page, "Home").click()
    page.goto(link)
    expect(dialog(page, "Daily deal")).to_contain_text("2 Won")
    button(page, "Close").click()
    button(page, "History").click()
    expect(page.get_by_role("row").filter(has_text=name).get_by_role("cell")).to_have_text(
        ["1"] * 4
    )
    button(page, "Clear the history").click()
    button(dialog(page, "Clear the history"), "Clear the history").click()
    expect(button(page, "Play a game")).to_be_visible()
    button(page, "Back").click()
    button(page, "Daily deal").click()
    expect(dialog(page, "Daily deal")).to_contain_text("Played 3 days in a row")

    # Midnight in Auckland brings the next deal, whose try is spent by giving up.
    page.clock.set_system_time("2027-03-02T10:59:50Z")
    page.clock.fast_forward(30_000)
    expect(dialog(page, "Daily deal")).to_contain_text("3 March 2027")
    button(page, "Close").click()
    for note, counts in (("Only your first try counts", True), ("You have had today’s try", False)):
        button(page, "Daily deal").click()
        expect(dialog(page, "Daily deal")).to_contain_text(note)
        button(page, "Deal").click()
        expect(hand(page)).to_be_visible()
        assert page.evaluate(COUNTS) == counts
        page.go_back()
        button(page, "End it for good").click()
