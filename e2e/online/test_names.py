"""Awkward names online, on the smallest phone."""

from playwright.sync_api import expect

from e2e.awkward_names import AWKWARD, LANDMARKS, UNCLIPPED
from e2e.online.steps import company, deal, join, open_table, play_to_results, textbox
from e2e.steps import dialog

THREE_ROWS = 120


def test_no_name_moves_anything_in_the_lobby_or_hides_the_standings(relay, new_player):
    host = new_player(size=(320, 568))
    guest = join(new_player(open_table(host, "Ana"), size=(320, 568)), "Ben")
    expect(company(host).nth(1)).to_contain_text("Ben")
    usual = host.evaluate(LANDMARKS)
    for name in (name[:16].strip() for name in AWKWARD):
        textbox(guest, "Your name").fill(name)
        expect(company(host).nth(1)).to_contain_text(name)
        assert host.evaluate(LANDMARKS) == usual, name
        assert host.evaluate(UNCLIPPED, [name]) == []

    deal(host, guest)
    play_to_results(host, guest)
    results = dialog(host, "Results")
    expect(results).to_contain_text("1 win")
    standings = results.locator(".standings").bounding_box()
    room = results.locator("footer").bounding_box()["y"] - standings["y"]
    assert room >= min(standings["height"], THREE_ROWS)
