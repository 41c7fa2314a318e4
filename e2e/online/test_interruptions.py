"""What phones do to a game: reloads, second tabs, sleep, a dropped path, a host who is gone."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible, wait_until_playable
from e2e.online.steps import (
    PRESS,
    WATCH_CONNECTIONS,
    act,
    agree,
    company,
    deal,
    expect_fair,
    from_menu,
    frozen,
    join,
    knock,
    open_table,
    play_one_move,
    play_to_results,
    public,
    tamper,
    until,
)
from e2e.steps import button, cards_in, dialog, hand, reload, seat

TAP_AS_THE_PATH_DROPS = f"""() => {{
  connections.forEach((connection) => connection.close());
  // What Chromium adds, now and then, if a message was on its way.
  const error = new RTCError({{ errorDetail: "data-channel-failure" }});
  for (const channel of channels) {{
    channel.close();
    channel.dispatchEvent(new RTCErrorEvent("error", {{ error }}));
  }}
  return ({PRESS})(false);
}}"""
SWAP_A_CARD = """
from game.online.host import game_host

def crooked(*arguments, honest=game_host.Host, **options):
    host = honest(*arguments, **options)
    hands = host._match._round.hands
    held, pile = hands.cards[1], hands.piles.draw
    other = next(index for index, card in enumerate(pile) if card not in held)
    held[0], pile[other] = pile[other], held[0]
    return host

game_host.Host = crooked
"""


def expect_hand(page, cards):
    until(lambda: hand(page).count() and cards_in(page) == cards, page)


def waiting_for(page, name):
    return page.get_by_role("status").filter(has_text=f"Waiting for {name}")


def test_a_guest_keeps_their_seat_whatever_happens(new_player, relay):
    ana = new_player()
    link = open_table(ana, "Ana")
    ben = join(new_player(link, script=WATCH_CONNECTIONS), "Ben")
    deal(ana, ben)
    play_one_move(ana, ben)

    cards = cards_in(ben)
    reload(ben)
    expect_hand(ben, cards)

    second = ben.context.new_page()
    second.goto(link)
    expect_hand(second, cards)
    expect(ben.get_by_role("heading", name="Open in another tab")).to_be_visible()
    button(ben, "Play here instead").click()
    expect_hand(ben, cards)
    expect(second.get_by_role("heading", name="Open in another tab")).to_be_visible()
    second.close()

    while not ana.get_by_text("Ben’s turn").count():
        play_one_move(ana, ben, after_a_break=True)
    assert ben.evaluate(TAP_AS_THE_PATH_DROPS)
    play_one_move(ana, ben, after_a_break=True)

    cards = cards_in(ben)
    from_menu(ben, "Leave")
    button(ben, "Step away").click()
    expect(seat(ana, "Ben")).to_contain_text("away", ignore_case=True)
    stranger = new_player(link)
    knock(stranger, "Ben")
    expect(stranger.get_by_text("You are watching.")).to_be_visible()
    assert not stranger.locator(".hand [data-card]:not([data-card=back])").count()
    button(ben, "Continue").click()
    expect_hand(ben, cards)

    with frozen(ben):
        until(lambda: not act(ana) and button(ana, "Let a bot play").count(), ana)
        assert_accessible(ana)
        log = ana.get_by_role("log").text_content()
        button(ana, "Let a bot play").click()
        expect(ana.get_by_role("log")).not_to_have_text(log)
    expect(seat(ana, "Ben")).not_to_contain_text("away", ignore_case=True)
    agree(ana, ben, stranger)

    from_menu(ana, "Leave")
    button(ana, "Back to the lobby").click()
    expect(company(stranger)).to_contain_text(["Ana", "Ben", "Ben 2"])
    deal(ana, ben, stranger)


def test_a_table_waits_for_a_host_who_reloads_or_sleeps(new_player, relay):
    ana = new_player()
    link = open_table(ana, "Ana")
    with frozen(ana):
        ben = new_player(link)
        knock(ben, "Ben")
        expect(ben.get_by_text("The host must have the game on screen")).to_be_visible()
    expect(company(ben)).to_contain_text(["Ana", "Ben"])
    reload(ana)
    expect(company(ana).nth(1)).to_have_text("Ben")
    deal(ana, ben)
    play_one_move(ana, ben)

    cards, table = cards_in(ana), public(ben)
    ana.goto("about:blank")
    expect(waiting_for(ben, "Ana")).to_be_visible()
    assert_accessible(ben)
    ana.goto(link)
    wait_until_playable(ana)
    expect_hand(ana, cards)
    expect(waiting_for(ben, "Ana")).to_have_count(0)

    with frozen(ana):
        expect(waiting_for(ben, "Ana")).to_be_visible()
    expect(waiting_for(ben, "Ana")).to_have_count(0)
    assert public(ana) == public(ben) == table
    play_one_move(ana, ben, after_a_break=True)


def test_two_guests_play_on_when_the_host_is_gone(new_player, relay):
    ana = new_player()
    link = open_table(ana, "Ana")
    ben, cy = (join(new_player(link), name) for name in ("Ben", "Cy"))
    deal(ana, ben, cy)
    for _ in range(2):
        play_one_move(ana, ben, cy)
    hands, table = [cards_in(page) for page in (ana, ben, cy)], public(ben)

    device = ana.context
    ana.close()
    for guest in (ben, cy):
        expect(seat(guest, "Ana")).to_contain_text("away", ignore_case=True)
        expect(waiting_for(guest, "")).to_have_count(0)
        assert public(guest) == table

    ana = device.new_page()
    ana.goto(link)
    for page, cards in zip((ana, ben, cy), hands, strict=True):
        expect_hand(page, cards)
    play_to_results(ana, ben, cy)
    expect_fair(ana, ben, cy)
    assert [button(page, "Rematch").count() for page in (ana, ben, cy)] in ([0, 1, 0], [0, 0, 1])


def test_a_host_who_changes_a_hand_is_found_out(new_player, relay):
    ana = new_player()
    ben = join(new_player(open_table(ana, "Ana")), "Ben")
    tamper(ana, SWAP_A_CARD)
    deal(ana, ben)
    play_to_results(ana, ben)
    expect(dialog(ben, "Results")).to_contain_text("not fair: after move 0 you were shown")
