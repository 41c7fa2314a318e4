"""A new page at a table of release 1.0.0. `bench.online.old_release` tries the real one."""

import pytest

from game.online.protocol.invitation import Invitation
from game.online.transport.ports import KIND, RelayEvent
from tests.game.online.transport.fake_internet import FakeInternet

SECRET = "0123456789abcdef" * 2
# As Trystero 0.26.0 names the room of that secret, and in it the topic of the peer "0".
ROOM = RelayEvent(22560, ("610355ji4s2w4h625o71n6v6e6l6b712m3p",), '{"peerId":"0"}')
REPLY = RelayEvent(22788, ("i2s6f31s1i3o566z3n2361166c181o4m2y5u5k",), '{"peerId":"old"}')


def test_an_old_host_is_found_and_forgotten_once_it_has_gone():
    network = FakeInternet()
    network.invitation = Invitation(SECRET, "0" * 64)
    ben = network.guest("Ben")
    network.until(lambda: any(event == ROOM for *_, event in network.relay.events), limit=5000)
    assert not ben.reach.old_host
    [socket] = network.relay.sockets
    assert (REPLY.kind, *REPLY.tags) in socket.topics
    socket.down(socket.pool.heard, REPLY)
    network.until(lambda: ben.reach.old_host, limit=100)
    network.until(lambda: not ben.reach.old_host, limit=70_000)


@pytest.mark.parametrize("reason", ["blocked: kind not allowed", "invalid: unknown kind"])
def test_a_relay_that_takes_only_our_kind_is_asked_once_and_still_seats_the_guest(reason):
    network = FakeInternet()
    network.relay.other_kinds = reason
    ana = network.host()
    network.wait(5000)
    ana.sleep()
    ben = network.guest("Ben")
    network.wait(100_000)
    assert not ben.reach.relays_down
    ana.wake()
    network.until(lambda: ben.status.phase == "lobby", limit=2000)
    assert sum(event.kind != KIND for *_, event in network.relay.events) == 1
