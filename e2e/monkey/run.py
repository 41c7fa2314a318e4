"""One seed's run: fresh devices, so many steps, and every oracle asked after each."""

import contextlib
import faulthandler
import sys
import time
from collections import Counter, deque
from random import Random

from playwright.sync_api import Error

from e2e.browsers import Complaints
from e2e.monkey import oracles, random_actions, sensible_actions
from e2e.monkey.device import Device
from e2e.monkey.online_setup import roles_for
from e2e.monkey.visible_cards import Referee

WHIMSY = {
    **dict.fromkeys(("table", "passing"), 0.2),
    **dict.fromkeys(("picker", "join", "joining", "add-person"), 0.3),
    **dict.fromkeys(("lobby", "setup"), 0.4),
}
"""How often the monkey acts on a whim, by where it is."""
SOBER_AFTER = 40
"""Steps without news in a device's log, after which the monkey does only what is sensible."""
STUCK_AFTER = 90
"""Sober rounds without news. Each gives every page a second on its own timers."""
HUNG_SECONDS = 600
"""A page in an endless loop answers nothing, and Playwright would wait for ever."""


class Fault(AssertionError):
    """An oracle's finding."""


class MonkeyRun(contextlib.ExitStack):
    """`tally` counts what happened. A step takes `pace` seconds at least."""

    def __init__(self, browser, url, way, seed, *, pace=0):
        super().__init__()
        self.name, self._pace = f"{way}-{seed}", pace
        self.tally = Counter()
        self._trail = deque(maxlen=25)
        self._complaints, self._referee = Complaints(), Referee()
        rng = Random(self.name)
        self._restlessness = rng.choice([0.5, 1, 1, 2.5])
        roles = roles_for(seed) if way == "online" else ("single",)
        self.devices = [
            Device(browser, name, rng, self._complaints, still=way != "online")
            for name in "ABC"[: len(roles)]
        ]
        for device in self.devices:
            self.callback(device.context.close)
        self.callback(faulthandler.cancel_dump_traceback_later)
        self._sense = sensible_actions.SensibleActions(way, url, self.devices, roles)
        self._quiet = Counter()
        self._logs, self._ended = {}, set()

    def run(self, steps, pictures):
        """Raise `Fault` with the last steps, once screenshots are in the folder `pictures`."""
        try:
            while self.tally["steps"] < steps:
                self._step(Random(f"{self.name}-{self.tally['steps']}"))
                if max(self._quiet.values()) >= SOBER_AFTER:
                    self._insist()
        except Exception as fault:
            for device in self.devices:
                with contextlib.suppress(Error):
                    device.page.screenshot(path=pictures / f"{self.name}-{device.name}.png")
            story = [f"{self.name}: {fault}", *self._trail, f"Screenshots are in {pictures}"]
            raise Fault("\n  ".join(story)) from fault

    def _step(self, rng):
        began = time.monotonic()
        ready = [device for device in self.devices if sensible_actions.has_a_move(device.sight)]
        device = rng.choice(ready if ready and rng.random() < 0.8 else self.devices)
        sight = device.sight
        whimsy = WHIMSY.get(sight.scene, 0.7)
        if sight.place != "blank" and rng.random() > (1 - whimsy) ** self._restlessness:
            self._note(device, random_actions.any_whim(device, rng))
            seconds = rng.choice([0, 0.05, 0.2, 0.5])
        else:
            done = self._note(device, self._sense.act(device, rng))
            seconds = rng.choice([0.1, 0.5, 0.5, 1] if done else [1, 2, 4])
        device.wait(seconds if device.still else min(seconds, 1) / 4)
        time.sleep(max(0, began + self._pace - time.monotonic()))
        self._watch()

    def _insist(self):
        """Have every device get to a table and see a move there."""
        waiting = set(self.devices)
        for _ in range(STUCK_AFTER):
            for device in self.devices:
                rng = Random(f"{self.name}-{self.tally['steps']}")
                self._note(device, self._sense.act(device, rng), "soberly ")
                device.wait(1 / len(self.devices))
                self._watch()
                waiting = {device for device in waiting if self._quiet[device]}
                if not waiting:
                    return
        places = {device.name: device.sight.place for device in waiting}
        raise Fault(f"stuck: {places} after {STUCK_AFTER} s of sensible play")

    def _note(self, device, done, manner=""):
        faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True, file=sys.__stderr__)
        self.tally["steps"] += 1
        self.tally["reloads"] += done == "reload"
        where = "/".join([device.sight.place, *device.sight.dialogs])
        self._trail.append(f"{self.tally['steps']} {device.name} {where}: {manner}{done or 'wait'}")
        return done

    def _watch(self):
        for device in self.devices:
            device.look(sensible_actions.KINDS)
            self._referee.overhear(device.sight)
        found = [f"error: {line}" for line in self._complaints.unexpected()]
        for device in self.devices:
            sight = device.sight
            truth = self._referee.truth(device) if sight.place == "table" else None
            found += [f"{fault} ({device.name})" for fault in oracles.faults(sight, truth)]
            self._count(device, truth)
        if found:
            raise Fault("\n".join(found))

    def _count(self, device, truth):
        sight = device.sight
        self._quiet[device] += 1
        if sight.log and sight.log != self._logs.get(device):
            self._logs[device], self._quiet[device] = sight.log, 0
        self.tally["hands checked"] += bool(truth and sight.hand)
        self.tally["shared hands checked"] += bool(truth and truth.is_shared and sight.hand)
        self.tally["seatless screens checked"] += bool(truth and not truth.own_seats)
        self.tally["partners' hands checked"] += bool(truth and sight.partner_hand)
        self.tally[f"at {sight.scene}"] += 1
        over = truth.match.winner is not None if truth else not (sight.online or sight.save)
        if over and sight.shows("results"):
            self._ended.add(truth.match.record.seed if truth else sight.log)
            self.tally["games ended"] = len(self._ended)
