"""Awkward names in the lobby, on the smallest phone."""

from playwright.sync_api import expect

from e2e.names import AWKWARD, LANDMARKS, UNCLIPPED
from e2e.online.steps import company, join, open_table, textbox


def test_no_name_moves_anything_in_the_lobby(relay, new_player):
    host = new_player(size=(320, 568))
    guest = join(new_player(open_table(host, "Ana"), size=(320, 568)), "Ben")
    expect(company(host).nth(1)).to_contain_text("Ben")
    usual = host.evaluate(LANDMARKS)
    for name in (name[:16].strip() for name in AWKWARD):
        textbox(guest, "Your name").fill(name)
        expect(company(host).nth(1)).to_contain_text(name)
        assert host.evaluate(LANDMARKS) == usual, name
        assert host.evaluate(UNCLIPPED, [name]) == []
