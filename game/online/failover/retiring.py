"""Stops counting a player who has gone for good, as Raft changes its members: one at a time.

| who | when | does |
| --- | --- | --- |
| the host | a voter has gone for good | sends the voters a `RetireRequest` |
| a voter | follows that host, and has agreed to no other at this step | gives its `RetireVote` |
| the host | has a majority's votes | sends `Retired`, with shares for the smaller majority |
| anyone | finds another who has not heard | passes `Retired` on, without shares |
"""

from game.online.guest.follower import Follower
from game.online.protocol import messages
from game.online.protocol.connections import Connections
from game.online.protocol.game_copy import GameCopy
from game.online.protocol.validation import require
from game.online.protocol.voters import Retirement, Voters
from game.online.state import TableState

_ASK_AGAIN = 5000


class Retiring:
    """One browser's part in it, as host and as voter."""

    def __init__(self, state: TableState, peers: Connections, follower: Follower) -> None:
        self._state = state
        self._peers = peers
        self._follower = follower
        self._proposed: Retirement | None = None
        self._votes: dict[str, str] = {}
        self._asks_from = 0.0

    def propose(self, gone: list[str], in_touch: list[str], now: float) -> None:
        """As the host, ask for the first of these voters to be retired, if enough can answer."""
        game = self._state.save.game
        if not (gone and game and game.secret) or now < self._asks_from:
            return
        voters = game.voters
        asked = [key for key in voters.keys if key in in_touch]
        key = game.retiring or gone[0]
        if len(asked) >= voters.majority and key != self._state.me:
            self._proposed, self._votes = voters.retirement_of(key, game.secret), {}
            self._asks_from = now + _ASK_AGAIN * self._peers.patience(*asked)
            request = messages.RetireRequest(len(voters.retirements), self._proposed)
            for voter in asked:
                self._peers.send(voter, request)

    def hear(self, key: str, message: messages.ForRetiring) -> None:
        """Take another browser's part in it."""
        if (game := self._state.save.game) is None:
            return
        match message:
            case messages.RetireRequest() if key == self._state.host:
                self._consider(game, message)
            case messages.RetireVote() if self._proposed and self._state.role == "host":
                self._count(game.voters, self._proposed, key, message.signature)
            case messages.Retired() if message.commitment == game.roster.commitment:
                self._learn(game, message)

    def _consider(self, game: GameCopy, request: messages.RetireRequest) -> None:
        voters, retirement = game.voters, request.retirement
        # So that a majority of each step holds all the moves confirmed under the steps before.
        is_current = self._follower.contact == "following" and game.term == self._state.term
        if (
            is_current
            and game.salts
            and request.step == len(voters.retirements)
            and game.retiring in (None, retirement.key)
            and retirement.key in voters.keys
        ):
            self._state.agree_to_retire(retirement.key)
            vote = self._state.keys.sign(voters.retirement_digest(retirement))
            self._peers.send(self._state.host, messages.RetireVote(vote))

    def _count(self, voters: Voters, proposed: Retirement, key: str, vote: str) -> None:
        signed = voters.retirement_digest(proposed)
        is_good = key in voters.keys and self._state.keys.verify(key, signed, vote)
        require(is_good and proposed.key in voters.keys, "not a vote for this retirement")
        self._votes[key] = vote
        if len(self._votes) >= voters.majority:
            votes = tuple(self._votes.get(each or "") for each in voters.roster.signers)
            self._state.retire((*voters.retirements, proposed._replace(votes=votes)))
            self._proposed, self._asks_from = None, 0

    def _learn(self, game: GameCopy, news: messages.Retired) -> None:
        ours, theirs = game.voters, Voters(game.roster, news.retirements)
        if theirs.includes(ours) and not ours.includes(theirs):
            known = len(ours.retirements)
            ours = Voters(game.roster, ours.retirements + theirs.retirements[known:])
            ours.check(self._state.keys, known)
            self._state.retire(ours.retirements)
            self._proposed = None
        place = game.roster.place_of(self._state.me)
        for share in news.shares:
            if place is not None and ours.needed_with(place, share):
                self._state.keep_share(share)
