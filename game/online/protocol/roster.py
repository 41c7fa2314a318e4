"""What a host signs before a deal."""

from typing import Annotated, Literal, NamedTuple

from game.formats.codec import at_most
from game.online.protocol import format1
from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import Lobby, Member
from game.online.protocol.secret_sharing import share_of
from game.online.protocol.signing import Keys, digest
from game.online.protocol.validation import Count, Hex, Signature, reading, require
from game.rules import MAX_SEATS, MIN_SEATS, Rules
from game.seating import check_seating

Signatures = Annotated[tuple[Signature | None, ...], at_most(MAX_SEATS)]
"""One for each seat, or None where that seat has not signed."""


class Roster(NamedTuple):
    """What a host fixes before a game's cards are known."""

    number: Count
    """Which of the table's games it is, from 1."""
    rules: Rules
    seats: tuple[Member, ...]
    dealer: Hex
    """The host who signed it."""
    commitment: Hex
    """The digest of the secret. It also names the game."""
    share_digests: tuple[Hex, ...]
    signature: Signature
    format: Literal[1, 2] = 2
    """A game is signed and digested to its end in the format that it was dealt in."""

    @property
    def people(self) -> list[str]:
        """The keys that are dealt a share and a vote."""
        return [member.key for member in self.seats if not member.bot]

    @property
    def majority(self) -> int:
        """How many of them rebuild the secret from the shares that they are dealt."""
        return len(self.people) // 2 + 1

    def seat_of(self, key: str) -> int | None:
        """Return the seat of the person with this key."""
        keys = [None if member.bot else member.key for member in self.seats]
        return keys.index(key) if key in keys else None

    def is_secret(self, secret: str) -> bool:
        """Tell whether this is the secret committed to."""
        return digest("secret", secret) == self.commitment

    def is_share(self, seat: int, share: str) -> bool:
        """Tell whether this is the share committed to for a seat."""
        return digest("share", share) == self.share_digests[seat]

    def salt_digest(self) -> str:
        """Return what a guest signs. The signature is its randomness: no one else can make it."""
        return digest("salt", self._as_signed)

    def vote_digest(self, term: int, candidate: str) -> str:
        """Return what a voter signs."""
        return digest("vote", self._as_signed, term, candidate)

    def restart_digest(self, term: int) -> str:
        """Return what a player signs who gives this game up, to host a new one."""
        return digest("restart", self._as_signed, term)

    @property
    def _as_signed(self) -> object:
        return format1.signed_roster(self) if self.format == 1 else self


def new_roster(lobby: Lobby, secret: str, invitation: Invitation, keys: Keys) -> Roster:
    """Commit to a secret for the next game of those who are here."""
    commitment = digest("secret", secret)
    roster = Roster(lobby.games + 1, lobby.rules, lobby.here, keys.public, commitment, (), "")
    shares = (share_of(secret, seat, roster.majority) for seat in range(len(roster.seats)))
    roster = roster._replace(share_digests=tuple(digest("share", share) for share in shares))
    return roster._replace(signature=keys.sign(roster_digest(roster, invitation)))


def check_seats(roster: Roster) -> None:
    """Refuse a roster that could not be dealt to."""
    seats, most = len(roster.seats), roster.rules.max_seats
    require(MIN_SEATS <= seats <= most and seats == len(roster.share_digests), "wrong seats")
    with reading():
        check_seating(roster.rules, [member.player for member in roster.seats])
    require(len({member.key for member in roster.seats}) == seats, "a key in two seats")


def roster_digest(roster: Roster, invitation: Invitation) -> str:
    """Return what its dealer signs."""
    if roster.format == 1:
        return digest("roster", tuple(invitation), format1.signed_roster(roster)[:-1])
    return digest("roster", invitation, roster._replace(signature=""))
