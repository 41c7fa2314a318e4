"""One whole game on a bad network, with mishaps at any moment, and what must hold all through."""

import json
from collections import Counter, defaultdict

from game import Match
from game.online.commands import (
    ComeBack,
    HandToBot,
    Leave,
    Pause,
    Remove,
    StartGame,
    StepAway,
    ToLobby,
    Yield,
)
from tests.game.online.fake_network import FakeNetwork, kind_of
from tests.game.online.fake_players import play_once
from tests.game.online.simulated_lobby import add_missing_bots, some_lobby

LONGEST_MISHAP = 40_000
LONGEST_STANDSTILL = 180_000
MOST_MOVES = 10_000
IN_TOUCH_AFTER = 2500
"""By when a guest with a connection to its host has shown it its copy."""
MISHAPS = (
    *("reload", "sleep", "second_tab", "depart", "leave"),
    *("new_network", "redial", "partition", "fade", "fade"),
    *("stale_save", "stale_save", "storage_full", "leave_and_return"),
    *("remove_and_depart", "remove_and_depart", "step_away", "pause"),
)


class SimulatedGame:
    """`SimulatedGame(seed).run()` does the same every time, and raises if anything is amiss."""

    mishaps = MISHAPS

    def __init__(self, seed, log=lambda line: None):
        self.network = network = self._new_network_for(seed)
        self.rng = network.rng
        self.log = lambda line: log(f"{network.now / 1000:8.3f} {line}")
        self.counts = Counter()
        tabs = some_lobby(network, self.counts)
        self.tabs = {tab.name: tab for tab in tabs}
        """The latest tab of each person who has not gone for good."""
        self.names = {tab.key: tab.name for tab in tabs}
        self.voters = None
        """The latest that anyone knows of."""
        self.has_left = set()
        """Those who count no longer, or soon will not, though they may come back."""
        self.hosts = {}
        """By term."""
        self.blocked = []
        network.may_connect = lambda *ends: {end.name for end in ends} not in self.blocked
        self.copies = {}
        self.secrets = {}
        self.has_voted = set()
        self.saves = defaultdict(list)
        """All that each person has stored, each with its copy of the game."""
        self.roster = self.secret = None
        self.confirmed = ()
        self.confirmed_in = 0
        self.has_forgotten = False
        """Whether anyone has lost something that they had saved."""
        self.woke_at = defaultdict(float)
        self.handed_over = False
        self.calm_from = self.breaks_until = 0

    @property
    def majority(self):
        return self.voters.majority if self.voters else len(self.names) // 2 + 1

    def run(self):
        """Play the game, and return counts of what happened in it."""
        network, rng = self.network, self.rng
        host = self.tabs["Ana"]
        self.saves.update({name: [(tab.storage["save"], None)] for name, tab in self.tabs.items()})
        network.watch = self._watch
        if rng.random() < 0.15:
            host.do(StartGame())
            network.wait(1000)
            host.do(ToLobby())
            network.wait(500)
            self.copies, self.confirmed = {}, ()
        host.do(StartGame())
        time = rng.choice((rng.uniform(0, 300), rng.uniform(0, 6000)))
        for _ in range(rng.randint(1, 5)):
            network.after(time, self._mishap)
            self.calm_from = network.now + time
            # Often just when a new host is being chosen.
            time += rng.choice((rng.uniform(0, 3000), rng.uniform(15_000, 17_000)))
        self._look_around()
        self._play_to_the_end()
        self._check_the_end()
        return self.counts

    def _play_to_the_end(self):
        """A game may be long, above all by relay, but it must keep moving."""
        network, furthest, moved_at = self.network, 0, 0
        while network.now < self.calm_from or not self._all_done():
            moves = max((len(copy.moves) for copy in self.copies.values() if copy), default=0)
            if moves > furthest:
                furthest, moved_at = moves, network.now
            still_for = network.now - max(moved_at, self.calm_from)
            assert still_for < LONGEST_STANDSTILL, "the game stood still"
            assert furthest < MOST_MOVES, "the game did not end"
            network.wait(500)

    def _new_network_for(self, seed):
        return FakeNetwork(seed, jitter=0.5, duplicates=0.03)

    # People.

    def _look_around(self):
        for tab in self.tabs.values():
            play_once(tab)
            self._hand_to_bots(tab)
            self._end_breaks(tab)
            self._deal_again(tab)
        self.network.after(2000, self._look_around)

    def _hand_to_bots(self, tab):
        if tab.awake and tab.status.hosting and tab.status.lobby:
            for member in tab.status.lobby.everyone:
                is_gone = member.away and self.names[member.device] not in self.tabs
                if is_gone and not member.stand_in:
                    tab.do(HandToBot(member.key))

    def _end_breaks(self, tab):
        lobby = tab.status.lobby
        if tab.awake and lobby and self.network.now > self.breaks_until:
            if lobby.pause:
                tab.do(Pause(paused=False))
            for member in lobby.on_device(tab.key):
                if member.on_break:
                    tab.do(ComeBack(member.key))

    def _deal_again(self, tab):
        """Start anew, if the host was killed before anyone had heard of its deal."""
        status = tab.status
        in_lobby = tab.awake and status.hosting and status.phase == "lobby"
        if in_lobby and {*status.lobby.devices_here} >= {*self.names}:
            assert not any(self.copies.values()), "a game was lost"
            add_missing_bots(tab)  # Those added just before the deal may have been lost with it.
            tab.do(StartGame())

    def _react(self, tab, view):
        if tab.scene and tab.view is view:
            play_once(tab)

    # Mishaps.

    def _mishap(self):
        tabs = [tab for tab in self.tabs.values() if tab.awake]
        hosts = [tab for tab in tabs if tab.status.hosting]
        if tabs:
            tab = self.rng.choice(hosts if hosts and self.rng.random() < 0.6 else tabs)
            mishap = self.rng.choice(self.mishaps)
            lasts = self.rng.choice((100, 3000, 16_000, LONGEST_MISHAP)) * self.rng.uniform(0.8, 1)
            self.log(f"{tab.name}: {mishap}, {lasts / 1000:.1f} s")
            self.counts[mishap] += 1
            self.calm_from = max(self.calm_from, self.network.now + lasts + 1)
            getattr(self, f"_{mishap}")(tab, lasts)

    def _noticed(self):
        return self.rng.choice((None, 0, 12_000))

    def _reload(self, tab, lasts):
        tab.close(self._noticed())
        self.network.after(lasts, self._open_again, tab)

    def _open_again(self, tab):
        self.tabs[tab.name] = again = tab.open_again()
        again.side = 0
        self._note_copy(again, again.save.game)

    def _stale_save(self, tab, lasts):
        """Kill the browser before its latest saves have reached the disk."""
        saves = self.saves[tab.name]
        back = self.rng.choice((1, 3, len(saves)))
        age = self.rng.randint(1, min(len(saves), back + 1))
        save, game = saves[-age]
        if self._may_forget(tab, game):
            del saves[len(saves) - age + 1 :]
            self._reload(tab, lasts)
            self._forget(tab, save, game)

    def _storage_full(self, tab, lasts):
        """Fail every save for a while, and then reload."""
        if not tab.storage.get("full") and self._may_forget(tab, self.copies.get(tab.name)):
            tab.storage["full"] = True
            self.network.after(lasts / 4, self._reload_after_failed_saves, tab.name)

    def _reload_after_failed_saves(self, name):
        if tab := self.tabs.get(name):
            tab.storage["full"] = False
            if tab.awake and self._may_forget(tab, tab.save.game):
                self._forget(tab, tab.storage["save"], tab.save.game)
                self._reload(tab, 100)
            else:
                tab.storage["save"] = self.saves[name][-1][0]

    def _leave_and_return(self, tab, lasts):
        may_leave = tab.status.can_hand_over or not tab.status.hosting
        if may_leave and not tab.storage.get("full") and self._may_forget(tab, None):
            tab.do(Leave())
            self.has_left.add(tab.name)
            self._forget(tab, tab.storage["save"], None)
            self.network.after(0, self._reload, tab, lasts)

    def _forget(self, tab, save, game):
        tab.storage["save"] = save
        self.saves[tab.name].append((save, game))
        self.copies[tab.name], self.has_forgotten = game, True

    def _may_forget(self, tab, kept):
        """Tell whether the secret could still be rebuilt, if this person kept only that copy."""
        copies = [copy for copy in self.copies.values() if copy]
        all_count = len(self.tabs) == len(self.names) and not self.has_left
        calm = all_count and not any(copy.promised for copy in copies)
        return calm or self._has_share(kept) or self._can_do_without(tab)

    def _has_share(self, copy):
        if not (copy and copy.share and copy.roster == self.roster):
            return False
        shares = {self.voters.share(self.secret, at) for at in range(len(copy.roster.signers))}
        return not shares.isdisjoint((copy.share, *copy.later_shares))

    def _step_away(self, tab, lasts):
        if tab.status.own_seats:
            tab.do(StepAway(tab.status.seats[self.rng.choice(tab.status.own_seats)]))
            self.breaks_until = self.network.now + lasts

    def _pause(self, tab, lasts):
        tab.do(Pause(paused=True))
        self.breaks_until = self.network.now + lasts

    def _second_tab(self, tab, _lasts):
        tab.do(Yield())
        self._open_again(tab)

    def _sleep(self, tab, lasts):
        tab.sleep()
        if self.rng.random() < 0.5:
            tab.drop_connections(self._noticed())
        self.network.after(lasts, tab.wake)
        self.woke_at[tab.name] = self.network.now + lasts

    def _new_network(self, tab, _lasts):
        tab.drop_connections(self._noticed())

    def _redial(self, tab, _lasts):
        for connection in list(tab.connections.values()):
            if connection.ends[tab].awake:
                self.network.connect(*connection.ends)

    def _partition(self, tab, lasts):
        cut_off = [each for each in self.network.tabs if each is tab or self.rng.random() < 0.25]
        self.network.move(cut_off, self.network.now, self._noticed())
        self.network.after(lasts, self.network.move, cut_off, 0)

    def _fade(self, tab, _lasts):
        """Lose one path after another, so that the others are left with unequal copies."""
        time = 0
        for other in self.rng.sample(list(self.tabs), len(self.tabs)):
            if other != tab.name:
                self.network.after(time, self._block, {tab.name, other})
                time += self.rng.uniform(0, 1500)
        mended = time + self.rng.uniform(10_000, 25_000)
        self.network.after(mended, self.blocked.clear)
        self.calm_from = max(self.calm_from, self.network.now + mended + 1)

    def _block(self, names):
        self.blocked.append(names)
        self.network.part(self._noticed())

    def _can_do_without(self, tab):
        others = [self.copies.get(name) for name in self.tabs.keys() - {tab.name} - self.has_left]
        return sum(map(self._has_share, others)) >= self.majority

    def _depart(self, tab, _lasts):
        if self._can_do_without(tab):
            del self.tabs[tab.name]
            tab.close(self._noticed())

    def _leave(self, tab, _lasts):
        if self._can_do_without(tab) and (tab.status.can_hand_over or not tab.status.hosting):
            del self.tabs[tab.name]
            tab.do(Leave())

    def _remove_and_depart(self, host, lasts):
        """The host removes a guest, and is lost at once or a little later."""
        guests = [tab for tab in self.tabs.values() if tab is not host and tab.awake]
        guest = self.rng.choice(guests) if guests and host.status.hosting else None
        if guest and host.status.phase == "playing" and self._can_do_without(guest):
            del self.tabs[guest.name]
            host.do(Remove(guest.key))
            self.network.after(lasts / 20, guest.close, self._noticed())
            self.network.after(lasts / 10, self._lose_host, host)

    def _lose_host(self, host):
        if host.awake and self.tabs.get(host.name) is host:
            self._depart(host, 0)
            self.counts["lost_after_a_removal"] = int(host.name not in self.tabs)

    # What must hold.

    def _watch(self, tab, output):
        if status := output.status:
            host = self.names[status.host]
            self.log(f"{tab.name}: {status.phase}, host {host}, {status.trouble or status.ending}")
            assert not status.verdict or status.verdict.finding in ("fair", "unmixed"), (
                "an honest host was accused"
            )
        if output.save:
            game = tab.table._state.save.game
            self.saves[tab.name].append((output.save, game))
            self._note_copy(tab, game)
        for peer, text in output.texts:
            if receiver := tab.receiver(peer):
                self._check_secrets(tab, receiver, text)
        if output.updates and self.roster:
            view = output.updates[-1].scene.view
            self.handed_over |= tab.status.hosting and tab.name != "Ana" and view.awaiting != "over"
            # In a timed round people move only as they look around, so that time can run out.
            is_quick = not view.rules.round_minutes
            may_move = any(update.scene.view.legal for update in output.updates)
            if is_quick and (may_move or view.at_risk or view.awaiting == "deal"):
                self.network.after(self.rng.uniform(50, 700), self._react, tab, view)

    def _note_copy(self, tab, game):
        self.copies[tab.name] = game
        if game is None:
            return
        if game.secret and game.secret not in self.secrets:
            self.secrets[game.secret] = self.roster = game.roster
            self.secret, self.voters = game.secret, game.voters
        if game.roster != self.roster:
            return
        self._check_the_voters(tab, game)
        if self.has_forgotten and tab.status.hosting and game.term >= self.confirmed_in:
            self._excuse_what_is_out_of_reach(tab, game)
        copies = [copy for copy in self._dealt_copies().values() if copy.term == game.term]
        copies.sort(key=lambda copy: -len(copy.moves))
        if len(copies) >= self.majority:
            held = copies[self.majority - 1].entries
            if all(copy.entries[: len(held)] == held for copy in copies[: self.majority]):
                assert agree(held, self.confirmed), "a confirmed move was lost"
                if len(held) > len(self.confirmed):
                    self.confirmed, self.confirmed_in = held, game.term

    def _check_the_voters(self, tab, game):
        if game.voters.includes(self.voters):
            self.voters = game.voters
            self.counts["retirements"] = len(game.retirements)
        if not self.has_forgotten:
            assert self.voters.includes(game.voters), "the voters have forked"
            state = tab.table._state
            assert self.hosts.setdefault(state.term, state.host) == state.host, "two hosts"

    def _dealt_copies(self):
        copies, counted = self.copies.items(), [self.names[key] for key in self.voters.keys]
        return {
            name: copy
            for name, copy in copies
            if copy and copy.salts and copy.roster == self.roster and name in counted
        }

    def _excuse_what_is_out_of_reach(self, host, game):
        """A host may play over a confirmed move only if nobody in touch with it still holds it."""
        if agree(game.entries, self.confirmed):
            return
        pairs = enumerate(zip(game.entries, self.confirmed, strict=False))
        shared = next(count for count, (ours, theirs) in pairs if ours != theirs)
        for name, copy in self._dealt_copies().items():
            holds_it = copy.entries[: shared + 1] == self.confirmed[: shared + 1]
            if holds_it and copy.promised <= game.term and name != host.name:
                assert not self._in_touch(self.tabs.get(name), host), "a guest's moves were ignored"
        self.confirmed = self.confirmed[:shared]
        self.counts["moves_out_of_reach"] = 1

    def _in_touch(self, guest, host):
        if guest is None or not guest.awake or guest.status.host != host.key:
            return False
        since = max(host.connected_since(guest), self.woke_at[guest.name], self.woke_at[host.name])
        return self.network.now - since > IN_TOUCH_AFTER

    def _check_secrets(self, sender, receiver, text):
        game = sender.table._state.save.game
        roster = game.roster if game else self.roster
        kind = kind_of(text)
        if kind == "GameUpdate":
            _check_hands(json.loads(text)[2], roster, receiver.key)
        elif kind == "Vote":
            self.has_voted.add(sender.name)
        elif kind == "Share":
            assert len(self.has_voted) + 1 >= self.majority, "a share was released with no majority"
            assert receiver.key == sender.status.host, "a share went to someone who is not host"
        elif kind == "DealNotice":
            place, share = roster.place_of(receiver.key), json.loads(text)[2]["share"]
            assert share is None if place is None else roster.is_share(place, share)
        elif kind == "Retired":
            steps = [step for step in game.voters.steps if receiver.key in step.keys]
            own = {step.share(game.secret or "0", roster.place_of(receiver.key)) for step in steps}
            assert {*json.loads(text)[2].get("shares", ())} <= own, "another's share was sent"
        if any(secret in text for secret in self.secrets):
            assert kind == "Reveal", "the secret was sent"
            assert sender.view.awaiting == "over", "the secret was revealed in play"

    def _all_done(self):
        tabs = self.tabs.values()
        return len({tab.status.host for tab in tabs}) == 1 and all(
            tab.awake and tab.status.phase == "over" and not tab.status.trouble for tab in tabs
        )

    def _check_the_end(self):
        statuses = [tab.status for tab in self.tabs.values()]
        [record] = {status.record for status in statuses}
        match = Match(record)
        assert match.awaiting == "over"
        assert tuple(map(str, record.moves))[: len(self.confirmed[1:])] == self.confirmed[1:]
        # A fair verdict says that each view shown was just the one that the record gives that seat.
        assert {status.verdict.finding for status in statuses} <= {"fair", "unmixed"}
        for tab in self.tabs.values():
            for seat in (tab.view.seat, *tab.status.own_seats):
                assert tab.scene_of(seat).view == match.view(seat)
        self.counts["stopped"] = sum(move.verb == "stop" for move in record.moves)
        self.counts.update(games=1, moves=len(record.moves), handed_over_in_play=self.handed_over)


def _check_hands(update, roster, device):
    own = [seat for seat, member in enumerate(roster.seats) if member.key.startswith(device)]
    views = [update["scene"]["view"], *update.get("parts", ())]
    assert [view["seat"] for view in views if view["seat"] is not None] == own, "another's view"
    for view in views:
        private = [view.get(field) for field in ("hand", "drawn", "legal", "partner_hand")]
        assert view["seat"] is not None or not any(private), "a card was in a public view"


def agree(steps, others):
    return steps[: len(others)] == others[: len(steps)]
