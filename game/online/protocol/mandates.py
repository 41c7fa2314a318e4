"""Who may be believed: the mandates that lead from the key in the link to a later host."""

from typing import Annotated, NamedTuple

from game.formats.codec import at_most
from game.online.protocol.invitation import Invitation
from game.online.protocol.roster import Roster, Signatures, check_seats, roster_digest
from game.online.protocol.signing import Keys
from game.online.protocol.validation import Count, Hex, require
from game.online.protocol.voters import Retirements, Voters


class Mandate(NamedTuple):
    """A majority of one game's voters chose this host."""

    roster: Roster
    term: Count
    host: Hex
    votes: Signatures
    retirements: Retirements = ()
    restart: bool = False
    """Only the host has signed. It has given the game up, and hosts what comes after."""

    @property
    def voters(self) -> Voters:
        """Who counted."""
        return Voters(self.roster, self.retirements)


Chain = Annotated[tuple[Mandate, ...], at_most(64)]
"""Each roster is signed by the host before it, and the first by the key in the link."""


def check_roster(roster: Roster, chain: Chain, invitation: Invitation, keys: Keys) -> None:
    """Refuse a roster unless it is sound, and signed by whoever `chain` says was then the host."""
    check_seats(roster)
    require(roster.dealer == host_of(before(roster, chain), invitation), "dealt by no host")
    signed = roster_digest(roster, invitation)
    require(keys.verify(roster.dealer, signed, roster.signature), "a forged roster")


def check_chain(chain: Chain, invitation: Invitation, keys: Keys) -> None:
    """Refuse a chain unless every host in it had a majority's signatures, or has restarted."""
    for place, mandate in enumerate(chain):
        roster, term, host, votes = mandate[:4]
        check_roster(roster, chain[:place], invitation, keys)
        require(term > term_of(chain[:place]), "a term that does not rise")
        voters = mandate.voters
        voters.check(keys)
        require(host in voters.keys and len(votes) == len(roster.signers), "a host with no vote")
        if mandate.restart:
            own = votes[roster.place_of(host) or 0] or ""
            require(keys.verify(host, roster.restart_digest(term), own), "a forged restart")
        else:
            voters.check_majority(votes, voters.vote_digest(term, host), keys)


def before(roster: Roster, chain: Chain) -> Chain:
    """Return the chain as it stood when this game was dealt."""
    return chain[:-1] if chain and chain[-1].roster == roster else chain


def host_of(chain: Chain, invitation: Invitation) -> str:
    """Return the key of the host that a chain ends in."""
    return chain[-1].host if chain else invitation.founder


def term_of(chain: Chain) -> int:
    """Return the term of the host that a chain ends in."""
    return chain[-1].term if chain else 0
