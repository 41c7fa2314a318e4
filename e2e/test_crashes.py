"""A fault of ours never leaves a frozen table, even if it takes Python with it."""

import json

import pytest
from playwright.sync_api import Error, expect

from e2e.browsers import SNAPSHOT_BYTES, assert_accessible, wait_until_playable
from e2e.online.steps import deal, join, open_table, play_one_move, public, tamper
from e2e.servers import Relay
from e2e.steps import button, card, cards_in, dialog, expect_top, open_game, saved_records, seated
from e2e.webdriver import until
from game.record import Record
from tests.positions import position

# With two seats a skip keeps the turn, so no bot moves.
SKIPS = position("last-card", "Rskip Gskip Bskip Yskip R1 / B1 B2", "R8")
RAISE_IN_A_TIMER = "from web.browser import screen; screen.page.after(0, lambda: 1 / 0)"
NOISE = "ZeroDivisionError|fatal|Aborted|unreachable|Stack|File |cause|Provoked"


def apology(page):
    return dialog(page, "Something went wrong")


def raise_an_exception(page):
    tamper(page, RAISE_IN_A_TIMER)
    expect(apology(page)).to_contain_text("ZeroDivisionError")


def kill_python(page):
    with pytest.raises(Error):
        tamper(page, "import os; os.abort()")
    assert_accessible(page)
    with page.expect_event("load"):
        button(apology(page), "Load it again").click()
    wait_until_playable(page)


def bug_report(page):
    with page.expect_download() as download:
        button(apology(page), "Download the record").click()
    return download.value.path().read_text("utf-8")


@pytest.mark.parametrize("rival", ["easy", "Ben"])
def test_a_local_game_goes_on_from_its_save(page, complaints, rival):
    complaints.allow(NOISE)
    shared = rival == "Ben"

    def play(name):
        if shared:
            button(page, "Show my hand").press("Enter")
        card(page, name).press("Enter")
        expect_top(page, name)

    open_game(page, seated(SKIPS, "Ana", rival))
    play("Red Skip")
    for mishap, next_card in ((raise_an_exception, "Green Skip"), (kill_python, "Blue Skip")):
        mishap(page)
        report, [saved] = bug_report(page), saved_records(page)
        assert_accessible(page)
        if shared:
            assert not {"seed", "position"} & json.loads(report).keys()
            assert json.loads(report)["moves"] == list(map(str, saved.moves))
        else:
            assert Record.loads(report) == saved
        button(page, "Go on from the save").click()
        play(next_card)
    assert [len(record.moves) for record in saved_records(page)] == [3]


def test_an_online_game_goes_on_for_its_host_and_for_a_guest(new_player, site, complaints):
    complaints.allow(f"{NOISE}|WebSocket connection")
    with Relay() as relay:
        site.configure(relays=[relay.start().url])
        ana = new_player()
        ben = join(new_player(open_table(ana, "Ana")), "Ben")
        deal(ana, ben)
        play_one_move(ana, ben)
        for page, mishap in ((ben, raise_an_exception), (ana, kill_python)):
            held, table = cards_in(page), public(page)
            mishap(page)
            report = json.loads(bug_report(page))
            assert report["moves"]
            assert "seed" not in report
            button(page, "Go on from the save").click()
            expect(page.locator(".hand button")).to_have_count(len(held))
            assert (cards_in(page), public(page)) == (held, table)
        for page in (ana, ben):
            expect(page.locator(".notice-bar")).to_be_empty()
        play_one_move(ana, ben, after_a_break=True)


def test_a_crash_in_the_guided_game_goes_on_with_that_game_and_its_coach(page, complaints):
    complaints.allow(NOISE)
    open_game(page, SKIPS)
    page.evaluate("location.hash = 'first-game'")
    expect_top(page, "Green 5")
    kill_python(page)
    button(apology(page), "Go on from the save").click()
    expect_top(page, "Green 5")
    expect(button(page, "Skip")).to_be_visible()


def test_an_exception_drops_the_snapshot(page, complaints):
    complaints.allow(NOISE)
    until(lambda: page.evaluate(SNAPSHOT_BYTES))
    raise_an_exception(page)
    until(lambda: not page.evaluate(SNAPSHOT_BYTES))


def test_a_fault_in_the_apology_itself_is_told_too(page, complaints):
    complaints.allow(NOISE)
    break_it = "from web.widgets import crash_dialog; crash_dialog.say = lambda _: 1 / 0"
    tamper(page, f"{break_it}\n{RAISE_IN_A_TIMER}")
    expect(button(apology(page), "Load it again")).to_be_visible()
