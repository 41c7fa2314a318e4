"""Choosing a new host, after Raft: one vote a term, and only for a copy as good as one's own.

| who | when | does |
| --- | --- | --- |
| anyone | hears no host | says `Lost` at each beat; `ready` after `PATIENCE` |
| a ready player | a majority is ready, with copies no better than its own | says `Stand` |
| a ready player | hears `Stand` | gives its `Vote`, and follows no earlier term again |
| the candidate | has a majority's votes | sends them round as `Mandates` |
| any player | has checked them | gives the new host its `Share` |
| the host | finds a player sworn to a vote that came to nothing | stands again, to free it |
"""

from typing import NamedTuple

from game.online.guest.follower import Follower
from game.online.protocol import messages
from game.online.protocol.connections import BEAT, Connections
from game.online.protocol.roster import Chain, Mandate, before, check_chain
from game.online.protocol.secret_sharing import rebuild
from game.online.protocol.signing import Keys
from game.online.protocol.validation import require
from game.online.save import GameCopy, TableState

PATIENCE = 15_000
_NEWS_LASTS = 2.5 * BEAT
_BALLOT_LASTS = 3 * BEAT
_PLACE_IN_LINE = 2 * BEAT
_MOST_TERMS_SKIPPED = 100


class _Report(NamedTuple):
    lost: messages.HostLost
    time: float


class Election:
    """One browser's part in it. It writes what it learns to the books."""

    def __init__(
        self, books: TableState, links: Connections, keys: Keys, following: Follower
    ) -> None:
        self._books = books
        self._links = links
        self._keys = keys
        self._following = following
        self._reports: dict[str, _Report] = {}
        self._standing_for = 0
        self._votes: dict[str, str] | None = None
        self._stands_from = 0.0
        self._shares: dict[int, str] = {}

    def missing(self, now: float) -> list[str]:
        """Return whom the table waits for, if a new host is due and too few are in touch."""
        game = self._own_game
        if not game or not self._is_ready(now):
            return []
        here = {self._links.me, *self._fellows(game, now)}
        absent = [key for key in game.roster.people if key not in here]
        return absent if len(here) < game.roster.majority else []

    def beat(self, now: float, *, hosting: bool) -> None:
        """Say that we are lost, if we are, and stand if it falls to us."""
        game, ready = self._own_game, self._is_ready(now)
        if not hosting and self._following.is_lost(now):
            lost = messages.HostLost(self._books.term, ready)
            if game:
                lost = messages.HostLost(
                    lost.term, ready, game.roster.commitment, game.promised, game.progress
                )
            self._links.broadcast(lost)
        if not game:
            return
        fellows = self._fellows(game, now)
        if hosting:
            place = (
                0 if any(lost.promised > self._books.term for lost in fellows.values()) else None
            )
        else:
            place = self._place_in_line(game, fellows) if ready else None
        if place is None:
            self._stands_from = max(self._stands_from, now)
        elif now >= self._stands_from + place * _PLACE_IN_LINE:
            self._stand(game, fellows, now)

    def hear(self, key: str, message: messages.ForElection, now: float, *, hosting: bool) -> None:
        """Take another browser's part in it."""
        game = self._own_game
        seat = game.roster.seat_of(key) if game else None
        match message:
            case messages.Mandates(chain) if chain and self._is_news(chain[-1], now):
                check_chain(chain, self._books.save.invitation, self._keys)
                self._adopt(chain, now)
            case messages.HostLost():
                self._answer_lost(key, message, now)
            case messages.VoteRequest() if game and seat is not None and not hosting:
                self._consider(game, key, message, now)
            case messages.Vote() if game and seat is not None:
                self._count(game, key, message.signature, now)
            case messages.Share() if self._books.host == self._links.me:
                self._collect(key, message.share)

    def correct(self, key: str, term: int) -> None:
        """Show our host's mandate to someone who is in an earlier term."""
        if self._books.save.chain and term <= self._books.term:
            self._links.send(key, messages.Mandates(self._books.save.chain))

    @property
    def _own_game(self) -> GameCopy | None:
        game = self._books.save.game
        return game if game and game.share and self._links.me in game.roster.people else None

    def _is_ready(self, now: float) -> bool:
        lobby = self._books.save.lobby
        has_left = lobby is not None and not lobby.member(self._books.host)
        waited = now - self._following.heard_at >= PATIENCE
        return (waited or has_left) and self._following.is_lost(now)

    def _fellows(self, game: GameCopy, now: float) -> dict[str, messages.HostLost]:
        """Return the other players of this game who have just said that they are lost."""
        return {
            key: lost
            for key, (lost, time) in self._reports.items()
            if now - time < _NEWS_LASTS
            and lost.game == game.roster.commitment
            and key in game.roster.people
        }

    def _place_in_line(self, game: GameCopy, fellows: dict[str, messages.HostLost]) -> int | None:
        """Return how many have a better claim; None if no majority would vote for us."""
        people = game.roster.people
        ours = (game.progress, -people.index(self._links.me))
        claims = [
            (lost.progress, -people.index(key)) for key, lost in fellows.items() if lost.ready
        ]
        backers = 1 + sum(progress <= game.progress for progress, _ in claims)
        return sum(claim > ours for claim in claims) if backers >= game.roster.majority else None

    def _answer_lost(self, key: str, lost: messages.HostLost, now: float) -> None:
        game = self._own_game
        if game and lost.game == game.roster.commitment and key in game.roster.people:
            self._reports[key] = _Report(lost, now)
        if lost.term < self._books.term:
            self.correct(key, lost.term)
        if key == self._books.host:
            self._following.offer_copy()
            self._release_share()

    # Votes.

    def _stand(self, game: GameCopy, fellows: dict[str, messages.HostLost], now: float) -> None:
        ours = max(self._books.term, game.promised, self._standing_for)
        theirs = max((lost.promised for lost in fellows.values()), default=0)
        self._standing_for = 1 + max(ours, min(theirs, ours + _MOST_TERMS_SKIPPED))
        self._votes, self._stands_from = {}, now + _BALLOT_LASTS
        self._links.broadcast(
            messages.VoteRequest(game.roster.commitment, self._standing_for, game.progress)
        )

    def _consider(self, game: GameCopy, key: str, stand: messages.VoteRequest, now: float) -> None:
        latest = max(self._books.term, game.promised)
        if (
            stand.game == game.roster.commitment
            and latest < stand.term <= latest + _MOST_TERMS_SKIPPED**2
            and stand.progress >= game.progress
            and (key == self._books.host or self._is_ready(now))
        ):
            self._books.keep(game._replace(promised=stand.term))
            self._following.fall_out_of_step()
            self._votes, self._stands_from = None, now + _BALLOT_LASTS
            vote = self._keys.sign(game.roster.vote_digest(stand.term, key))
            self._links.send(key, messages.Vote(vote))

    def _count(self, game: GameCopy, key: str, vote: str, now: float) -> None:
        roster, term, me, votes = game.roster, self._standing_for, self._links.me, self._votes
        if votes is None:
            return
        signed = roster.vote_digest(term, me)
        require(self._keys.verify(key, signed, vote), "not a vote in this ballot")
        votes[key] = vote
        # Our own vote comes last, so a ballot that fails has not bound us.
        if len(votes) + 1 >= roster.majority:
            votes[me] = self._keys.sign(signed)
            mandate = Mandate(roster, term, me, tuple(votes.get(each.key) for each in roster.seats))
            self._adopt((*before(roster, self._books.save.chain), mandate), now)
            self._links.broadcast(messages.Mandates(self._books.save.chain))

    # Mandates and shares.

    def _is_news(self, mandate: Mandate, now: float) -> bool:
        save, game = self._books.save, self._books.save.game
        if game and game.roster.game > mandate.roster.game and not game.revealed:
            # The players of an earlier game cannot take over a later one that is going well.
            outvoted = save.lobby and game.roster.could_outvote(save.lobby, set(save.lobby.awaited))
            if not (outvoted or self._is_ready(now)):
                return False
        return not save.chain or _rank(mandate) > _rank(save.chain[-1])

    def _adopt(self, chain: Chain, now: float) -> None:
        save = self._books.save
        game = save.game if save.game and save.game.roster == chain[-1].roster else None
        self._books.save = save._replace(chain=chain, game=game)
        self._votes, self._shares = None, {}
        self._following.change_host(now)
        self._release_share()

    def _release_share(self) -> None:
        game, chain = self._own_game, self._books.save.chain
        if game and game.share and chain and chain[-1].roster == game.roster:
            self._links.send(self._books.host, messages.Share(game.share))

    def _collect(self, key: str, share: str) -> None:
        game = self._books.save.game
        if game is None or (seat := game.roster.seat_of(key)) is None:
            return
        roster = game.roster
        require(roster.is_share(seat, share), "a false share")
        self._shares[seat] = share
        if (own := roster.seat_of(self._links.me)) is not None and game.share:
            self._shares[own] = game.share
        if game.secret or len(self._shares) < roster.majority:
            return
        secret = rebuild(self._shares)
        require(roster.is_secret(secret), "the dealer's shares do not make its secret")
        self._books.keep(game.with_secret(secret, self._links.me))


def _rank(mandate: Mandate) -> tuple[int, int, str]:
    # A voter who has lost its save can vote twice, and so give one term two hosts.
    return mandate.term, mandate.roster.game, mandate.host
