"""Play with no data channel, through a real relay that takes 60 events a minute."""

import json

from playwright.sync_api import expect

from e2e.online.steps import (
    PRESS,
    RELAY_ONLY,
    WATCH_CONNECTIONS,
    agree,
    deal,
    expect_fair,
    join,
    open_table,
    play_one_move,
    play_to_results,
    until,
)
from e2e.steps import cards_in, hand, reload

NO_WEBRTC = "window.RTCPeerConnection = undefined"
SOCKETS_THAT_CAN_DIE = """
const sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
  }
};
window.forgetSockets = () => {
  for (const socket of sockets) socket.send = socket.onmessage = () => {};
};
"""
CUT_THE_CHANNEL_AND_TAP = f"""() => {{
  window.iceRules = {{ iceTransportPolicy: "relay" }};
  for (const channel of channels) channel.send = () => {{}};
  const tapped = ({PRESS})(false);
  setTimeout(() => connections.forEach((connection) => connection.close()), 500);
  return tapped;
}}"""
HAS_CHANNEL = "() => channels.some((channel) => channel.readyState === 'open')"


def watch_relay(page):
    """Gives two growing lists: the events that a page sends, and the refusals that it gets."""
    events, refusals = [], []

    def sent(frame):
        if (message := json.loads(frame))[0] == "EVENT":
            events.append(message[1])

    def received(frame):
        if (message := json.loads(frame))[0] == "OK" and not message[2]:
            refusals.append(message[3])

    def watch(socket):
        socket.on("framesent", sent)
        socket.on("framereceived", received)

    page.on("websocket", watch)
    return events, refusals


def test_guests_with_no_path_and_with_no_webrtc_finish_a_game(new_player, relay):
    ana = new_player(script=SOCKETS_THAT_CAN_DIE)
    events, refusals = watch_relay(ana)
    link = open_table(ana, "Ana")
    ben = join(new_player(link, script=RELAY_ONLY), "Ben")
    cy = join(new_player(link, script=NO_WEBRTC), "Cy")
    deal(ana, ben, cy)
    play_one_move(ana, ben, cy)
    cards = cards_in(cy)
    ana.evaluate("forgetSockets()")
    reload(cy)
    until(lambda: hand(cy).count() and cards_in(cy) == cards, cy)
    play_to_results(ana, ben, cy)
    expect_fair(ana, ben, cy)
    assert not ben.evaluate(HAS_CHANNEL)
    assert not refusals
    assert {20_000 <= event["kind"] < 30_000 for event in events} == {True}
    assert not [event for event in events if '"' in event["content"]], "all is encrypted"


def test_a_channel_cut_in_mid_game_costs_no_move(new_player, relay):
    ana = new_player()
    ben = join(new_player(open_table(ana, "Ana"), script=WATCH_CONNECTIONS), "Ben")
    ben.wait_for_function(HAS_CHANNEL)
    deal(ana, ben)
    while not ana.get_by_text("Ben’s turn").count():
        play_one_move(ana, ben)

    log = ana.get_by_role("log")
    before = log.text_content()
    assert ben.evaluate(CUT_THE_CHANNEL_AND_TAP)
    until(lambda: ben.evaluate(PRESS, True) or log.text_content() != before, ben)
    expect(log).not_to_have_text(before)
    agree(ana, ben)
    play_one_move(ana, ben)
    assert not ben.evaluate(HAS_CHANNEL)

    ben.evaluate("delete window.iceRules")
    ben.wait_for_function(HAS_CHANNEL)
    relay.kill()
    play_to_results(ana, ben)
    expect_fair(ana, ben)
