"""The simulated game again, over the real transport and relays that have mishaps of their own."""

from tests.game.online.fake_network import NAMES
from tests.game.online.simulation import MISHAPS, SimulatedGame
from tests.game.online.transport.fake_internet import FakeInternet

MOODS = ("silent", "rate-limited: slow down", "invalid: too old")


def simulated_game(seed, log=lambda line: None):
    """Every fifth seed plays over the real transport."""
    return (RelayedGame if seed % 5 == 0 else SimulatedGame)(seed, log)


class RelayedGame(SimulatedGame):
    mishaps = (*MISHAPS, "firewall", "firewall", "dead_sockets", "relay_trouble", "relay_trouble")

    def run(self):
        network = self.network
        network.loss = self.rng.choice((0, 0, 0.03))
        began = network.now + 1000
        counts = super().run()
        assert max(map(network.busiest_minute, network.pages.values())) <= 40, "too many events"
        counts.update(over_the_transport=1, used_a_relay=network.count_events(began) > 20)
        return counts

    def _new_network_for(self, seed):
        network = FakeInternet(seed, relays=1 + seed % 4, jitter=0.5)
        for name in NAMES:
            lacking = network.rng.choice((network.firewalled, network.without_webrtc, *[set()] * 4))
            lacking.add(name)
        return network

    def _redial(self, tab, _lasts):
        tab.cut_channels(0)

    def _firewall(self, tab, lasts):
        self.network.firewalled.add(tab.name)
        self.network.part(self._noticed())
        self.network.after(lasts, self.network.firewalled.discard, tab.name)

    def _dead_sockets(self, tab, _lasts):
        tab.sockets.die()

    def _relay_trouble(self, _tab, lasts):
        relay = self.rng.choice(list(self.network.relays.values()))
        relay.mood = self.rng.choice((*MOODS, "down"))
        if relay.mood == "down":
            relay.stop()
        self.network.after(lasts, setattr, relay, "mood", None)
