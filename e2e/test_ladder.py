"""The ladder: a guided game, a stage, their stars, and the looks that stars earn."""

import re

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import (
    button,
    dialog,
    expect_top,
    hand,
    pass_time,
    play_to_results,
    reload,
    saved_records,
    start_time,
    stop_time,
)
from e2e.test_daily_deal import SET_RECORD
from game.match import Match
from tests.web.lookback.games import play_out
from web.ladder import aims
from web.ladder.stages import BY_NAME


def stage(page, name):
    return page.get_by_role("button", name=re.compile(rf"^\d+ {name}"))


def follow_the_coach(page, until):
    """Press whatever the coach points at."""
    asked = button(page, "Next").or_(page.locator("button[data-pointed]")).first
    stop_time(page)
    for _ in range(80):
        if until.count():
            return start_time(page)
        if asked.count():
            asked.press("Enter")
        pass_time(page, 1.5)
    raise AssertionError("The coach is stuck")


def test_a_newcomer_learns_the_game_they_picked_and_climbs_on(new_player):
    page = new_player(clock=True, size=(320, 568))
    page.get_by_role("radio", name="Color Clash").check()
    button(page, "New? Learn as you play").click()
    expect_top(page, "Green 5")
    follow_the_coach(page, until=page.get_by_text("Play your +2 to pass it on"))
    reload(page)
    button(page, "Continue").click()
    expect(page.get_by_text("Play your +2 to pass it on")).to_be_visible()
    follow_the_coach(page, until=dialog(page, "Results"))
    expect(page.get_by_label("Use your new card back: Boat")).to_be_in_viewport(ratio=1)
    page.get_by_label("Use your new card back: Boat").check()
    assert page.evaluate("memory.keys('finished.')") == []

    button(page, "Ladder").click()
    expect(stage(page, "Learn Color Clash")).to_have_accessible_name(re.compile("1 of 1 star$"))
    expect(stage(page, "Learn ClapOut")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("button", name="Cards and tables").click()
    expect(page.get_by_role("radio", name="Boat")).to_be_checked()
    expect(page.get_by_role("radio", name="Lawn 4 stars")).to_be_disabled()
    assert_accessible(page)
    expect(page.get_by_role("radio", name="Night")).to_be_in_viewport(ratio=0.9)
    expect(button(page, "Done")).to_be_in_viewport(ratio=1)
    button(page, "Done").click()

    # No stage is locked, and one in play outlasts a reload, as does the card back.
    stage(page, "Teams").click()
    expect(dialog(page, "Teams")).to_contain_text("with Nana against Rocket and Chaos")
    assert_accessible(page)
    button(page, "Deal").click()
    expect(hand(page)).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)
    [dealt], teams = saved_records(page), BY_NAME["teams"]
    games = (play_out(Match(teams.deal(str(seed))), "0") for seed in range(200))
    won = next(
        game for game in games if game.moves[-1].seat == 0 and len(aims.met(game, teams.aims)) == 2
    )
    assert (dealt.rules, dealt.players) == (teams.rules, teams.players)
    reload(page)
    [key] = page.evaluate("memory.keys('save.')")
    page.evaluate(SET_RECORD, [f"emptyhand.{key}", won._replace(moves=won.moves[:-1]).to_data()])
    expect(page.locator("html")).to_have_css("--back", re.compile("svg"))
    button(page, "Continue").click()
    play_to_results(page)
    results = dialog(page, "Results")
    expect(results.get_by_role("img", name="Star earned")).to_have_count(2)
    expect(results.get_by_role("img", name="No star yet")).to_have_count(1)
    expect(results.locator(".stage-result")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    button(results, "Next stage").click()
    button(dialog(page, "Clock"), "Close").click()
    expect(page.get_by_role("img", name="3 of 54 stars")).to_be_visible()
