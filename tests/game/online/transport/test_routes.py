"""A table with the real transport: who needs the relays, what that costs, and changes of route."""

import pytest

from game import Rules
from game.online.commands import AddBot, Leave, StartGame
from game.online.transport.ports import RelayEvent
from tests.game.online.fake_network import NAMES, is_playing
from tests.game.online.fake_players import play, play_decisions, play_once, play_out
from tests.game.online.transport.fake_internet import FakeInternet


def internet(*firewalled, **options):
    network = FakeInternet(jitter=0.2, **options)
    network.firewalled.update(firewalled)
    return network


def assert_fair_end(network, tabs):
    play_out(network, tabs)
    assert {tab.status.verdict.finding for tab in tabs} == {"fair"}
    assert len({tab.status.record for tab in tabs}) == 1


def watch_for_trouble(network):
    troubles = []

    def watch(tab, output):
        if (status := output.status) and (status.trouble or status.lobby.awaited):
            troubles.append((tab.name, status.trouble))

    network.watch = watch
    return troubles


def test_a_game_on_channels_costs_the_relays_nothing():
    network = internet()
    tabs = network.game(4)
    network.wait(2000)
    began = network.now
    assert_fair_end(network, tabs)
    network.wait(120_000)
    assert network.count_events(began) == 0
    assert [len(tab.channels) for tab in tabs] == [3, 1, 1, 1]
    assert not any(tab.reach.slow for tab in tabs)


@pytest.mark.parametrize("relays", [1, 6])
@pytest.mark.parametrize("route", ["channel", "firewalled", "without_webrtc"])
def test_seating_a_guest_costs_a_relay_ten_events_at_most(route, relays):
    network = internet(relays=relays)
    network.host()
    for name in NAMES[1:6]:
        if name == NAMES[5] and route != "channel":
            getattr(network, route).add(name)
        network.wait(10_000)
        began, guest = network.now, network.guest(name)
        assert network.until(lambda guest=guest: guest.status.phase == "lobby") < 500
        network.wait(4000)
        assert network.count_events(began) <= 10


@pytest.mark.parametrize("seed", range(5))
def test_a_slow_seating_costs_no_more(seed):
    network = internet(seed=seed)
    network.host()
    network.wait(10_000)
    began, guest = network.now, network.guest("Ben")
    guest.delay = 700
    network.until(lambda: guest.status.phase == "lobby" and not guest.reach.slow)
    assert network.count_events(began) <= 10


@pytest.mark.parametrize("people", [2, 6])
def test_a_game_over_the_relays_keeps_to_the_budget(people):
    network = internet(*NAMES[1:3])
    network.without_webrtc.update(NAMES[3:])
    tabs = network.game(people)
    troubles = watch_for_trouble(network)
    assert_fair_end(network, tabs)
    assert not troubles
    assert max(map(network.busiest_minute, tabs)) <= 40
    assert tabs[0].reach.slow == {tab.key for tab in tabs[1:]}
    assert not tabs[0].reach.no_path


def test_a_host_keeps_to_the_budget_with_twenty_pages_on_the_relays():
    network = internet()
    names = [*NAMES[1:10], *(f"Onlooker {number}" for number in range(10))]
    network.without_webrtc.update(names)
    host = network.host(Rules.of("last-card", big_table=True, hand_size=5))
    guests = [network.guest(name, typed=name if name in NAMES else "") for name in names]
    took = network.until(lambda: all(tab.status.phase == "lobby" for tab in guests[:9]))
    assert took < 10_000
    host.do(StartGame())
    assert_fair_end(network, [host, *guests[:9]])
    assert not any(tab.status.trouble for tab in guests)
    assert network.busiest_minute(host) <= 40


def test_an_idle_table_on_the_relays_is_quiet_and_stays_in_touch():
    network = internet()
    network.without_webrtc.update(NAMES[1:])
    network.lobby(4)
    network.wait(10_000)
    began, troubles = network.now, watch_for_trouble(network)
    network.wait(300_000)
    assert not troubles
    assert network.count_events(began) <= 4 * 5 * 12


@pytest.mark.parametrize("noticed_after", [None, 0])
@pytest.mark.parametrize("seed", range(8))
def test_a_move_made_as_the_channel_dies_is_made_once(seed, noticed_after):
    network = internet(seed=seed)
    ana, ben = tabs = network.game(2)
    ben.delay = 300
    play(network, lambda: ben.view.legal and ben.view == ben.view._replace(turn=1), tabs=[ana])
    network.wait(network.rng.uniform(2000, 3000))
    troubles, decision = watch_for_trouble(network), ben.view.decision
    network.firewalled.add("Ben")
    network.part(noticed_after)
    assert play_once(ben)
    network.until(lambda: ana.view.decision == ben.view.decision > decision, limit=4000)
    play_decisions(network, ben, 3)
    assert ben.reach.slow == {ana.key}

    network.firewalled.clear()
    network.until(lambda: not (ana.reach.slow or ben.reach.slow))
    began = network.now + 1000
    assert_fair_end(network, tabs)
    assert not troubles
    assert network.count_events(began) == 0


@pytest.mark.parametrize("how", ["close", "leave"])
def test_guests_on_the_relays_choose_a_new_host(how):
    network = internet(*NAMES)
    host, *guests = network.game(4)
    play_decisions(network, host, 4)
    host.close() if how == "close" else host.do(Leave())
    took = network.until(
        lambda: all(is_playing(tab) and tab.status.host != host.key for tab in guests)
    )
    assert took < (30_000 if how == "close" else 15_000)
    if how == "close":
        guests.append(host.open_again())
    assert_fair_end(network, guests)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_reload_on_the_relays_comes_back_to_the_same_hand(seat):
    network = internet("Ben")
    tabs = network.game(2)
    play_decisions(network, tabs[1], 3)
    network.wait(20_000)
    hand = tabs[seat].view.hand
    tabs[seat] = tabs[seat].reload()
    assert network.until(lambda: all(map(is_playing, tabs))) < 1000
    assert tabs[seat].view.hand == hand
    assert_fair_end(network, tabs)


def test_a_host_whose_socket_dies_unseen_is_reachable_again_within_ten_seconds():
    network = internet()
    ana, ben = network.game(2)
    network.wait(60_000)
    ana.sockets.die()
    ben = ben.reload()
    assert network.until(lambda: is_playing(ben)) < 10_000


def test_a_host_who_wakes_is_reachable_at_once():
    network = internet()
    ana = network.host()
    network.wait(5000)
    ana.sleep()
    ana.sockets.die()
    ben = network.guest("Ben")
    network.wait(200_000)
    ana.wake()
    assert network.until(lambda: ben.status.phase == "lobby") < 2000


@pytest.mark.parametrize("mood", ["blocked: no", "rate-limited: no", "silent", "down"])
def test_play_moves_on_from_a_relay_that_fails(mood):
    network = internet("Ben", relays=3)
    tabs = network.game(2)
    play_decisions(network, tabs[1], 3)
    relay = max(network.relays.values(), key=lambda relay: relay.events[-1][0])
    relay.stop() if mood == "down" else setattr(relay, "mood", mood)
    before, troubles = len(relay.events), watch_for_trouble(network)
    assert_fair_end(network, tabs)
    assert not troubles
    assert len(relay.events) - before <= {"blocked: no": 2}.get(mood, 12)


def test_a_relay_that_wants_fewer_events_gets_fewer_and_the_game_goes_on():
    network = internet("Ben")
    tabs = network.game(2)
    network.relay.limit = 20
    assert_fair_end(network, tabs)
    assert network.busiest_minute(tabs[0]) <= 28


def test_relays_that_go_down_are_reported_and_channels_play_on():
    network = internet(relays=2)
    tabs = network.game(2)
    for relay in network.relays.values():
        relay.stop()
    network.until(lambda: tabs[0].reach.relays_down, limit=10_000)
    tabs[1].sleep()
    network.wait(60_000)
    tabs[1].wake()
    assert_fair_end(network, tabs)
    network.relay.mood = None
    network.until(lambda: not tabs[0].reach.relays_down, limit=5000)


def test_without_play_over_relays_they_carry_no_move():
    network = internet("Ben", play_over_relays=False)
    ana, ben = network.host(), network.guest("Ben")
    network.until(lambda: ben.reach.no_path == {ana.key} and ana.reach.no_path, limit=10_000)
    network.wait(200_000)
    assert ben.reach.no_path
    assert not ana.sent
    network.firewalled.clear()
    network.until(lambda: ben.status.phase == "lobby", limit=70_000)
    assert ana.reach.no_path == ben.reach.no_path == set()

    ana.do(StartGame())
    network.until(lambda: is_playing(ben))
    ben.cut_channels()
    network.until(lambda: ben.status.trouble)
    assert network.until(lambda: is_playing(ben)) < 3000
    assert_fair_end(network, [ana, ben])


def test_without_play_over_relays_a_new_host_is_chosen():
    network = internet(play_over_relays=False)
    host, *guests = network.game(3)
    host.close()
    took = network.until(
        lambda: all(is_playing(tab) and tab.status.host != host.key for tab in guests)
    )
    assert took < 20_000


def test_no_one_else_can_read_a_packet():
    network = internet("Ben", "Cleo")
    ana, ben, cleo = network.game(3)
    keys = {part[:64] for *_, event in network.relay.events for part in event.content.split()[1:]}
    assert keys == {ana.manager._identity.shared_key(tab.key) for tab in (ben, cleo)}
    told = " ".join(tag for *_, event in network.relay.events for tag in event.tags)
    assert not any(word in told for word in (ana.key, ana.page, network.invitation.secret))


def test_damaged_and_repeated_events_change_nothing():
    network = internet("Ben")
    tabs = network.lobby(2, Rules.of("last-card"))
    tabs[0].do(AddBot("sensible"))
    tabs[0].do(StartGame())
    network.until(lambda: all(map(is_playing, tabs)))
    play_decisions(network, tabs[1], 5)
    for *_, (kind, tags, content) in list(network.relay.events):
        for spoilt in (content, content[:-8], content.split()[0], "", " ", "x" * 200_000):
            for socket in network.relay.sockets:
                socket.down(socket.pool.heard, RelayEvent(kind, tags, spoilt))
    assert_fair_end(network, tabs)
