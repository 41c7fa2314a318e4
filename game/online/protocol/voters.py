"""Who votes for a game's next host: its devices, less those who have gone for good."""

from typing import Annotated, NamedTuple

from game.formats.codec import at_most
from game.online.protocol.lobby import MAX_SIGNERS, Lobby
from game.online.protocol.roster import Roster, Signatures
from game.online.protocol.secret_sharing import share_of
from game.online.protocol.signing import Keys, digest
from game.online.protocol.validation import Hex, require

Shares = Annotated[tuple[Hex, ...], at_most(MAX_SIGNERS)]


class Retirement(NamedTuple):
    """One person stops counting. A majority of the voters until then has signed it."""

    key: Hex
    share_digests: Shares
    """Of the shares from which a majority of the rest can rebuild the secret."""
    votes: Signatures = ()


Retirements = Annotated[tuple[Retirement, ...], at_most(MAX_SIGNERS)]


class Voters(NamedTuple):
    """They shrink by one at a time, so any majority overlaps any majority of the step before."""

    roster: Roster
    retirements: tuple[Retirement, ...] = ()

    @property
    def retired(self) -> list[str]:
        """The keys that count no longer, in the order that they stopped."""
        return [retirement.key for retirement in self.retirements]

    @property
    def keys(self) -> list[str]:
        """The keys that count."""
        return [key for key in self.roster.devices if key not in self.retired]

    @property
    def majority(self) -> int:
        """How many votes choose a host, and how many shares rebuild the secret."""
        return len(self.keys) // 2 + 1

    @property
    def steps(self) -> list["Voters"]:
        """The voters at the deal, and after each retirement."""
        counts = range(len(self.retirements) + 1)
        return [Voters(self.roster, self.retirements[:count]) for count in counts]

    def includes(self, other: "Voters") -> bool:
        """Tell whether these are the other voters, or a later step of them."""
        return self.retired[: len(other.retirements)] == other.retired

    def share(self, secret: str, place: int) -> str:
        """Return a place's share for a majority of this size."""
        return share_of(secret, place, self.majority, later=self.majority < self.roster.majority)

    def needed_with(self, place: int, share: str) -> int | None:
        """Return how many shares like this one rebuild the secret; None if it is false."""
        if self.roster.is_share(place, share):
            return self.roster.majority
        for step in self.steps[1:]:
            if digest("share", share) in step.retirements[-1].share_digests[place : place + 1]:
                return step.majority
        return None

    def retirement_of(self, key: str, secret: str) -> Retirement:
        """Return a voter's retirement, for the others to sign."""
        rest = Voters(self.roster, (*self.retirements, Retirement(key, ())))
        shares = (rest.share(secret, place) for place in range(len(self.roster.signers)))
        return Retirement(key, tuple(digest("share", share) for share in shares))

    def retirement_digest(self, retirement: Retirement) -> str:
        """Return what a voter signs to agree to it."""
        game = self.roster.salt_digest()
        return digest("retirement", game, self.retired, retirement._replace(votes=()))

    def vote_digest(self, term: int, candidate: str) -> str:
        """Return what a voter signs to choose a host. It counts among these voters only."""
        vote = self.roster.vote_digest(term, candidate)
        return digest("later vote", vote, self.retired) if self.retirements else vote

    def check_majority(self, votes: Signatures, signed: str, keys: Keys) -> None:
        """Refuse signatures, one a place, unless a majority's are good."""
        require(len(votes) == len(self.roster.signers), "not one vote a place")
        good = sum(
            keys.verify(key, signed, vote)
            for key, vote in zip(self.roster.signers, votes, strict=True)
            if key and vote and key in self.keys
        )
        require(good >= self.majority, "no majority")

    def check(self, keys: Keys, known: int = 0) -> None:
        """Refuse them unless each retirement after the first `known` had its majority."""
        for step, retirement in list(zip(self.steps, self.retirements, strict=False))[known:]:
            require(retirement.key in step.keys and len(step.keys) > 1, "not a voter")
            step.check_majority(retirement.votes, step.retirement_digest(retirement), keys)

    def could_outvote(self, lobby: Lobby, absent: set[str]) -> bool:
        """Tell whether these people could choose a host, less those whom the host has given up."""
        if not absent:
            return False
        counted = absent & {member.device for member in lobby.everyone if not member.stand_in}
        # They may not have heard of the latest retirements.
        return any(len(counted.intersection(step.keys)) >= step.majority for step in self.steps)
