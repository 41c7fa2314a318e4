"""What keeps someone from a table gets its own message, and nothing is contacted unasked."""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.browsers import wait_until_playable
from e2e.online.steps import company, join, link_in, open_table, tamper
from e2e.steps import button, dialog, hand

NEWER = "from game.online.protocol import messages; messages.PROTOCOL += 1"
STORED = Path(__file__).with_name("stored-1.json")


def expect_told(page, title, words):
    expect(dialog(page, title)).to_contain_text(words)
    button(page, "Close").click()


def test_nothing_is_contacted_until_asked_and_each_fault_is_named(new_device, site, relay):
    page, asked = new_device(), []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    page.goto(site.url)
    wait_until_playable(page)
    network = ("ws:", "nostr", "online", "settings.json")
    assert not [word for word in network if word in " ".join(asked)]
    link = open_table(page, "Ana")
    page.wait_for_function(
        "() => performance.getEntriesByType('resource').some((r) => r.name.includes('nostr'))"
    )
    assert link.partition("#")[2] not in " ".join(url.partition("#")[0] for url in asked)
    button(page, "Leave").click()

    page.goto(link[:-5])
    expect_told(page, "That link does not work", "cut off")
    page.goto(link[:-30] + link[-30:][::-1])
    expect_told(page, "That link does not work", "changed on the way")

    for settings, words in [
        (b'{"relays": [', "cut off at line 1"),
        (b'{"relays": ["https://example.test"]}', "not a relay’s address"),
        (b'{"relay": []}', 'Did you mean "relays"?'),
    ]:
        site.files["settings.json"] = settings
        button(page, "Play online").click()
        expect_told(page, "Online play is not possible here", words)


def test_plain_http_and_a_browser_without_webrtc_are_explained(new_player, site):
    page = new_player(site.insecure_url, script="delete window.RTCPeerConnection")
    button(page, "Play online").click()
    expect_told(page, "Online play is not possible here", "https")
    page.goto(site.url)
    button(page, "Play online").click()
    expect_told(page, "Online play is not possible here", "no WebRTC")


def test_the_older_side_is_offered_the_update(new_player, relay):
    ana = new_player()
    link = open_table(ana, "Ana")
    ben = join(new_player(link), "Ben")
    button(ben, "Leave").click()
    button(dialog(ben, "Leave the game?"), "Leave").click()

    tamper(ben, NEWER)
    ben.goto(link)
    expect(ben.get_by_text("The host has an older version")).to_be_visible()
    with ana.expect_event("load"):
        button(ana, "Update").click()
    assert link_in(ana) == link

    tamper(ben, NEWER.replace("+= 1", "-= 2"))
    button(ben, "Cancel").click()
    ben.goto(link)
    expect(ben.get_by_text("The host has a newer version")).to_be_visible()
    with ben.expect_event("load"):
        button(ben, "Update").click()
    expect(company(ben)).to_contain_text(["Ana", "Ben"])


def test_a_table_stored_in_format_1_goes_on(new_player):
    # Twelve other tables were visited while the clock was ahead.
    ahead = {f"emptyhand.online.claim.{n}": f'{{"format":1,"value":{9e9 + n}}}' for n in range(12)}
    stored = json.dumps(json.loads(STORED.read_text("utf-8")) | ahead)
    page = new_player(script=f"Object.assign(localStorage, {stored})")
    button(page, "Continue").click()
    expect(hand(page).get_by_role("button")).to_have_count(5)
    assert "&turn=" in page.url
    claims = page.evaluate("memory.keys('online.claim.').map((key) => [key, memory.text(key)])")
    claims.sort(key=lambda claim: json.loads(claim[1])["value"])
    kept = [key.removeprefix("online.claim.") for key, _ in claims]
    assert kept == [*map(str, range(1, 12)), "5af3d23c75c84cfc"]


def test_a_table_whose_save_cannot_be_read_says_so_and_keeps_it(new_player):
    stored = STORED.read_text("utf-8").replace("[1,[[", "[99,[[")
    page = new_player(script=f"Object.assign(localStorage, {stored})")
    button(page, "Continue").click()
    expect(page.get_by_text("Your save of this table cannot be read")).to_be_visible()
    entry = page.wait_for_function(
        "memory.text('online.table.5af3d23c75c84cfc').match(/.*unreadable.*/)?.[0]"
    ).json_value()
    kept = json.loads(entry)["value"]["unreadable"]
    assert kept == json.loads(stored)["emptyhand.online.table.5af3d23c75c84cfc"]
