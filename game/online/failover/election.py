"""Choosing a new host, after Raft: one vote a term, and only for a copy as good as one's own.

| who | when | does |
| --- | --- | --- |
| anyone | hears no host | says `HostLost` at each beat; `ready` after `PATIENCE` |
| a ready player | a majority is ready, and none has a better copy | sends a `VoteRequest` |
| a ready player | hears that | gives its `Vote`, and follows no earlier term again |
| the candidate | has a majority's votes | sends them round as `Mandates` |
| any player | has checked them | gives the new host its `Share` |
| the host | finds a player bound by a vote that came to nothing | stands again, to free it |
"""

from game.online.failover.restart import Restart
from game.online.guest.follower import Follower
from game.online.protocol import messages
from game.online.protocol.connections import BEAT, Connections
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.mandates import Chain, Mandate, before, check_chain
from game.online.protocol.secret_sharing import rebuild
from game.online.protocol.validation import require
from game.online.protocol.voters import Voters
from game.online.state import TableState

PATIENCE = 15_000
_NEWS_LASTS = 2.5 * BEAT
_BALLOT_LASTS = 3 * BEAT
_PLACE_IN_LINE = 2 * BEAT
_MOST_TERMS_SKIPPED = 100


class Election:
    """One browser's part in elections, as voter and as candidate."""

    def __init__(self, state: TableState, peers: Connections, follower: Follower) -> None:
        self._state = state
        self._peers = peers
        self._follower = follower
        self._reports: dict[str, tuple[messages.HostLost, float]] = {}
        """The last word of each player who is lost, and when it came."""
        self._standing_for = 0
        self._votes: dict[str, str] | None = None
        self._stands_from = 0.0
        self._ballot: Voters | None = None
        self._shares: dict[int, dict[int, str]] = {}
        """By how many are needed, and then by place."""
        self._restart = Restart(state)

    def missing(self, now: float) -> list[str]:
        """Return whom the table waits for, if a new host is due and too few are in touch."""
        game = self._own_game
        if not game or not self._is_ready(now):
            return []
        here, voters = {self._state.me, *self._others_lost(game, now)}, game.voters
        absent = [key for key in voters.keys if key not in here]
        return absent if len(voters.keys) - len(absent) < voters.majority else []

    def can_restart(self, now: float) -> bool:
        """Tell whether this guest may give up the game, and host a new one."""
        return self._state.role == "guest" and bool(self.missing(now))

    def restart(self, now: float) -> None:
        """Do so, if it may."""
        if self.can_restart(now):
            self._adopt(self._restart.new_chain(), now)

    def beat(self, now: float) -> None:
        """Say that we are lost, if we are, and stand if it falls to us."""
        game, ready, hosting = self._own_game, self._is_ready(now), self._state.role == "host"
        self._restart.note(now, stranded=self._is_stranded(now))
        if not hosting and self._follower.is_lost(now):
            held = (game.roster.commitment, game.promised, game.progress) if game else ()
            lost = messages.HostLost(self._state.term, ready, *held)
            self._peers.broadcast(lost._replace(step=len(game.retirements) if game else 0))
        if not game:
            return
        others = self._others_lost(game, now)
        if hosting:
            place = 0 if any(lost.promised > self._state.term for lost in others.values()) else None
        else:
            place = self._place_in_line(game, others) if ready else None
        if place is None:
            self._stands_from = max(self._stands_from, now)
        elif now >= self._stands_from + place * _PLACE_IN_LINE * self._patience(game):
            self._stand(game, others, now)

    def hear(self, key: str, message: messages.ForElection, now: float) -> None:
        """Take another browser's part in it."""
        game = self._own_game
        place = game.roster.place_of(key) if game else None
        match message:
            case messages.Mandates(chain) if chain and self._is_news(chain, now):
                check_chain(chain, self._state.save.invitation, self._state.keys)
                self._adopt(chain, now)
            case messages.Mandates(chain):
                self.hear_other_host(key, chain, now)
            case messages.HostLost():
                self._answer_lost(key, message, now)
            case messages.VoteRequest() if (
                game and place is not None and self._state.role != "host"
            ):
                self._consider(game, key, message, now)
            case messages.Vote() if game and place is not None:
                self._count(game, key, message.signature, now)
            case messages.Share() if self._state.role == "host_elect":
                self._collect(key, message.share)

    def hear_other_host(self, key: str, chain: Chain, now: float) -> None:
        """Go back to a table that has gone on, though we gave it up."""
        if self._restart.gives_way(key, chain, now):
            self._adopt(chain, now)

    def correct(self, key: str, term: int) -> None:
        """Show our host's mandate to someone who is in an earlier term."""
        if self._state.save.chain and term <= self._state.term:
            self._peers.send(key, messages.Mandates(self._state.save.chain))

    @property
    def _own_game(self) -> GameCopy | None:
        game = self._state.save.game
        return game if game and game.share and self._state.me in game.roster.devices else None

    def _patience(self, game: GameCopy) -> int:
        voters = (key for key in game.roster.devices if key != self._state.host)
        return self._peers.patience(*voters)

    def _is_ready(self, now: float) -> bool:
        lobby = self._state.save.lobby
        has_left = lobby is not None and not lobby.member(self._state.host)
        waited = now - self._follower.heard_at >= PATIENCE
        return (waited or has_left) and self._follower.is_lost(now)

    def _is_stranded(self, now: float) -> bool:
        lobby, game = self._state.save.lobby, self._state.save.game
        if lobby is None:
            return self._follower.is_lost(now)
        if self._state.role == "host":
            alone = len(lobby.devices_here) < 2
            return alone or bool(game and game.voters.could_outvote(lobby, set(lobby.awaited)))
        return bool(self.missing(now)) if self._own_game else self._is_ready(now)

    def _others_lost(self, game: GameCopy, now: float) -> dict[str, messages.HostLost]:
        """Return the other players of this game who have just said that they are lost."""
        return {
            key: lost
            for key, (lost, time) in self._reports.items()
            if now - time < _NEWS_LASTS * self._peers.patience(key)
            and lost.commitment == game.roster.commitment
            and key in game.roster.devices
        }

    def _place_in_line(self, game: GameCopy, others: dict[str, messages.HostLost]) -> int | None:
        """Return how many have a better claim; None if no majority would vote for us."""
        people = game.voters.keys
        if self._state.me not in people:
            return None
        ours = (game.progress, -people.index(self._state.me))
        claims = [
            (lost.progress, -people.index(key))
            for key, lost in others.items()
            if lost.ready and key in people and lost.step == len(game.retirements)
        ]
        backers = 1 + sum(progress <= game.progress for progress, _ in claims)
        return sum(claim > ours for claim in claims) if backers >= game.voters.majority else None

    def _answer_lost(self, key: str, lost: messages.HostLost, now: float) -> None:
        game = self._own_game
        if game and lost.commitment == game.roster.commitment and key in game.roster.devices:
            self._reports[key] = lost, now
            if lost.step < len(game.retirements):
                self._peers.send(key, messages.Retired(game.roster.commitment, game.retirements))
        if lost.term < self._state.term:
            self.correct(key, lost.term)
        if key == self._state.host:
            self._follower.offer_copy()
            self._release_share()

    # Votes.

    def _stand(self, game: GameCopy, others: dict[str, messages.HostLost], now: float) -> None:
        ours = max(self._state.term, game.promised, self._standing_for)
        theirs = max((lost.promised for lost in others.values()), default=0)
        self._standing_for = 1 + max(ours, min(theirs, ours + _MOST_TERMS_SKIPPED))
        self._votes, self._stands_from = {}, now + _BALLOT_LASTS * self._patience(game)
        self._ballot, step = game.voters, len(game.retirements)
        self._peers.broadcast(
            messages.VoteRequest(game.roster.commitment, self._standing_for, game.progress, step)
        )

    def _consider(
        self, game: GameCopy, key: str, request: messages.VoteRequest, now: float
    ) -> None:
        latest = max(self._state.term, game.promised)
        if (
            request.commitment == game.roster.commitment
            and latest < request.term <= latest + _MOST_TERMS_SKIPPED**2
            and request.progress >= game.progress
            and request.step == len(game.retirements)
            and {key, self._state.me} <= {*game.voters.keys}
            and (key == self._state.host or self._is_ready(now))
        ):
            self._state.promise(request.term)
            self._follower.resync()
            self._votes, self._stands_from = None, now + _BALLOT_LASTS * self._patience(game)
            vote = self._state.keys.sign(game.voters.vote_digest(request.term, key))
            self._peers.send(key, messages.Vote(vote))

    def _count(self, game: GameCopy, key: str, vote: str, now: float) -> None:
        roster, term, me, votes = game.roster, self._standing_for, self._state.me, self._votes
        voters = game.voters
        if votes is None or voters != self._ballot or key not in voters.keys:
            return
        signed = voters.vote_digest(term, me)
        require(self._state.keys.verify(key, signed, vote), "not a vote in this ballot")
        votes[key] = vote
        # Our own vote comes last, so a ballot that fails has not bound us.
        if len(votes) + 1 >= voters.majority:
            votes[me] = self._state.keys.sign(signed)
            by_place = tuple(votes.get(each or "") for each in roster.signers)
            mandate = Mandate(roster, term, me, by_place, game.retirements)
            self._adopt((*before(roster, self._state.save.chain), mandate), now)
            self._peers.broadcast(messages.Mandates(self._state.save.chain))

    # Mandates and shares.

    def _is_news(self, chain: Chain, now: float) -> bool:
        save, game, mandate = self._state.save, self._state.save.game, chain[-1]
        if not self._restart.may_follow(chain, now):
            return False
        if game and game.roster.number > mandate.roster.number and not game.revealed:
            # The players of an earlier game cannot take over a later one that is going well.
            outvoted = save.lobby and game.voters.could_outvote(save.lobby, set(save.lobby.awaited))
            if not (outvoted or self._is_ready(now)):
                return False
        return not save.chain or _rank(mandate) > _rank(save.chain[-1])

    def _adopt(self, chain: Chain, now: float) -> None:
        self._state.adopt(chain)
        self._votes, self._shares = None, {}
        self._restart.note(now, stranded=False)
        self._follower.change_host(now)
        self._release_share()

    def _release_share(self) -> None:
        game, chain = self._own_game, self._state.save.chain
        if game and game.share and chain and chain[-1].roster == game.roster:
            for share in (game.share, *game.later_shares):
                self._peers.send(self._state.host, messages.Share(share))

    def _collect(self, key: str, share: str) -> None:
        game = self._state.save.game
        if game is None or (place := game.roster.place_of(key)) is None:
            return
        roster = game.roster
        voters, own = game.voters, roster.place_of(self._state.me)
        needed = voters.needed_with(place, share) or 0
        require(needed, "a false share")
        shares = self._shares.setdefault(needed, {})
        shares[place] = share
        for ours in (game.share, *game.later_shares):
            if ours and own is not None and voters.needed_with(own, ours) == needed:
                shares[own] = ours
        if game.secret or len(shares) < needed:
            return
        secret = rebuild(shares)
        require(roster.is_secret(secret), "the dealer's shares do not make its secret")
        self._state.learn_secret(secret)


def _rank(mandate: Mandate) -> tuple[int, int, bool, str]:
    # A voter who has lost its save can vote twice, and so give one term two hosts.
    return mandate.term, mandate.roster.number, not mandate.restart, mandate.host
