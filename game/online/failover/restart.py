"""When no majority can be had, one of those present gives the game up and hosts a new lobby.

A restart is a mandate with one signature. It gets no share, so the old game has no second host.
Only a browser that is itself stranded believes it, and only until the old table is heard again.
"""

from math import inf

from game.online.protocol.mandates import Chain, Mandate, before, check_chain, host_of, term_of
from game.online.state import TableState

STRANDED_FOR = 5000
"""Longer than a host that has reloaded takes to find its guests."""
OLD_TABLE_FOR = 15_000
"""An old host who is stranded has followed the restart well before."""


class Restart:
    """Makes a restart, and judges those of others."""

    def __init__(self, state: TableState) -> None:
        self._state = state
        self._stranded_at = inf
        self._old_host_heard: dict[str, tuple[float, float]] = {}
        """The first and the last time of each one's run of heartbeats."""

    def note(self, now: float, *, stranded: bool) -> None:
        """Take note of whether this browser has anyone to go on with."""
        self._stranded_at = min(self._stranded_at, now) if stranded else inf

    def new_chain(self) -> Chain:
        """Return the chain that makes this browser the host, in place of its game."""
        state, game = self._state, self._state.save.game
        assert game is not None
        roster, term = game.roster, max(state.term, game.promised) + 1
        signature = state.keys.sign(roster.restart_digest(term))
        votes = tuple(signature if each == state.me else None for each in roster.signers)
        mandate = Mandate(roster, term, state.me, votes, restart=True)
        return (*before(roster, state.save.chain), mandate)

    def may_follow(self, chain: Chain, now: float) -> bool:
        """Tell whether any restart in a chain that is new to us can be believed."""
        ours, lobby = self._state.save.chain, self._state.save.lobby
        restarts = [mandate for mandate in chain if mandate.restart and mandate not in ours]
        if lobby and any(each.host in lobby.removed for each in restarts):
            return False
        if not restarts:
            return True
        if lobby and restarts[0].roster.number < lobby.games:
            return False
        at_the_same_time = self._has_just_restarted() and ours[-1].roster == restarts[0].roster
        return at_the_same_time or now - self._stranded_at >= STRANDED_FOR

    def gives_way(self, key: str, chain: Chain, now: float) -> bool:
        """Tell whether to go back to a host who has `chain`, and has not followed our restart."""
        save = self._state.save
        if not self._has_just_restarted() or key != host_of(chain, save.invitation):
            return False
        earlier = save.chain[:-1]
        if term_of(chain) < term_of(earlier) or any(m.restart and m not in earlier for m in chain):
            return False
        first, last = self._old_host_heard.get(key, (now, now))
        first = first if now - last < OLD_TABLE_FOR else now
        self._old_host_heard[key] = first, now
        if now - first < OLD_TABLE_FOR:
            return False
        check_chain(chain, save.invitation, self._state.keys)
        return True

    def _has_just_restarted(self) -> bool:
        save = self._state.save
        return bool(save.chain) and save.chain[-1].restart and save.game is None
