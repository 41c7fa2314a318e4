"""Where the usual way fails: no path without TURN, no relay, and the signalling page."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.online.steps import (
    RELAY_ONLY,
    company,
    deal,
    expect_fair,
    from_menu,
    join,
    knock,
    link_in,
    open_table,
    paths_in_use,
    play_one_move,
    play_to_results,
    textbox,
    until,
)
from e2e.servers import Relay, coturn
from e2e.steps import button, cards_in, dialog, hand, reload
from web.online.transport.codes import read_signal

LATE_DESCRIPTION = """
Object.defineProperty(RTCPeerConnection.prototype, "remoteDescription", { get: () => null });
"""
"""Chrome sometimes opens a channel while this is still null."""


@pytest.fixture
def turn():
    if not shutil.which("turnserver"):
        pytest.skip("coturn is not installed")
    with coturn() as server:
        yield server


def test_a_game_goes_through_turn_where_there_is_no_other_path(new_player, site, relay, turn):
    site.configure(relays=[relay.url], playOverRelays=False)
    ana = new_player(script=RELAY_ONLY)
    link = open_table(ana, "Ana")
    ben = new_player(link, script=RELAY_ONLY)
    knock(ben, "Ben")
    expect(ben.get_by_role("status").filter(has_text="Cannot reach")).to_contain_text("TURN server")
    button(ana.get_by_role("status").filter(has_text="cannot get through"), "TURN server").click()

    textbox(ana, "Address").fill(turn["urls"].removeprefix("turn:"))
    button(ana, "Save").click()
    expect(ana.get_by_text("needs a user name and a password")).to_be_visible()
    assert_accessible(ana)
    textbox(ana, "User name").fill(turn["username"])
    textbox(ana, "Password").fill(turn["credential"])
    button(ana, "Save").click()
    ben.goto(link_in(ana, other_than=link))
    expect(company(ana).nth(1)).to_contain_text("Ben")
    deal(ana, ben)
    play_to_results(ana, ben)
    expect_fair(ana, ben)
    assert paths_in_use(ben) == {"relay"}

    # The same again with the server in settings.json alone, and the roles changed.
    site.configure(relays=[relay.url], ice_servers=[turn], playOverRelays=False)
    button(ben, "Leave").click()
    button(dialog(ben, "Leave the game?"), "Leave").click()
    link = open_table(ben, "Ben")
    assert "turn=" not in link
    ana.goto(link)
    join(ana, "Ana")


def test_two_players_finish_a_game_by_the_signalling_page(new_player):
    ana = new_player(script=LATE_DESCRIPTION)
    invitation = open_table(ana, "Ana")
    assert_accessible(ana)
    ben = new_player(invitation)
    knock(ben, "Ben")
    reply = link_in(ben, "Reply link")
    assert "a=setup:passive" in read_signal(reply, "answer").sdp, "it waits with no time limit"
    assert_accessible(ben)

    signalling, fetched = ana.context.new_page(), []
    signalling.on("request", lambda request: fetched.append(request.url))
    signalling.goto(reply)
    expect(signalling.get_by_text("Your table has the reply.")).to_be_visible()
    assert not [url for url in fetched if "pyodide" in url or url.endswith(".bin")]
    expect(company(ben)).to_contain_text(["Ana", "Ben"])
    assert link_in(ana, other_than=invitation)
    signalling.reload()
    expect(signalling.get_by_text("used up or out of date")).to_be_visible()
    signalling.close()
    deal(ana, ben)
    play_one_move(ana, ben)

    cards = cards_in(ben)
    reload(ben)
    expect(ben.get_by_text("Ask the host for a new one")).to_contain_text("your seat back")
    elsewhere = new_player(ben.url)
    expect(elsewhere.get_by_text("Ask the host for a new one")).not_to_contain_text("seat")
    from_menu(ana, "Players and invitations")
    ben.goto(link_in(ana))
    # An installed app shares nothing with the browser in which a link opens.
    elsewhere.goto(link_in(ben, "Reply link"))
    expect(elsewhere.get_by_text("Your table did not answer.")).to_be_visible()
    assert_accessible(elsewhere)
    code = link_in(elsewhere, "Reply code")
    textbox(ana, "Guest’s reply").fill(code[:-9])
    button(ana, "Connect").click()
    expect(ana.get_by_text("cut off or damaged")).to_be_visible()
    textbox(ana, "Guest’s reply").fill(f" {code[:70]}\n{code[70:]} ")
    button(ana, "Connect").click()
    until(lambda: hand(ben).count() and cards_in(ben) == cards, ben)
    expect(ana.get_by_text("cut off or damaged")).to_have_count(0)
    button(ana, "Close").click()
    button(ana, "Resume").click()
    play_to_results(ana, ben)
    expect_fair(ana, ben)
    expect(ana.get_by_text("cannot get through")).to_have_count(0)


def test_a_guest_with_no_relay_and_no_address_is_told(new_player):
    ben = new_player(open_table(new_player(), "Ana"), script=RELAY_ONLY, clock=True)
    knock(ben, "Ben")
    reply = link_in(ben, "Reply link")
    expect(ben.get_by_text("Not connected yet")).to_be_hidden()
    ben.clock.fast_forward(20_000)
    expect(ben.get_by_text("Not connected yet")).to_be_visible()
    assert link_in(ben, "Reply link") == reply, "the host may only be slow"


def test_a_table_waits_for_relays_and_offers_the_way_without(new_player, site, complaints):
    complaints.allow("WebSocket connection")
    with Relay() as dead, Relay() as late, Relay(refusing=True) as refusing:
        site.configure(relays=[dead.url, late.url, refusing.start().url])
        ana = new_player()
        link = open_table(ana, "Ana")
        ben = new_player(link)
        knock(ben, "Ben")
        for page in (ana, ben):
            expect(page.get_by_text("No relay can be reached")).to_be_visible()
        button(ana, "Invite without a relay").click()
        assert "&direct=" in link_in(ana, other_than=link)
        button(ana, "Use one link for all").click()

        late.start()
        expect(company(ben)).to_contain_text(["Ana", "Ben"])
        expect(ana.get_by_text("No relay can be reached")).to_have_count(0)
