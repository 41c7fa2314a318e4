"""What a host signs before a deal."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from game.formats.codec import at_most
from game.online.protocol import format1
from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import MAX_SIGNERS, Lobby, Member
from game.online.protocol.secret_sharing import share_of
from game.online.protocol.signing import Keys, digest
from game.online.protocol.validation import Count, Hex, Signature, reading, require
from game.rules import MIN_SEATS, Rules
from game.seating import check_seating

Signatures = Annotated[tuple[Signature | None, ...], at_most(MAX_SIGNERS)]
"""One for each place among a roster's `signers`, or None where none was given."""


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
    def signers(self) -> tuple[str | None, ...]:
        """Each device at the place of its first seat, and a dealer with no seat after them all."""
        return _signers(self.seats, self.dealer)

    @property
    def devices(self) -> list[str]:
        """The keys that are dealt a share and a vote: one each, however many seats they hold."""
        return [key for key in self.signers if key]

    @property
    def sharing(self) -> list[int]:
        """The seats that share a device with another."""
        held = map(self.seats_of, self.devices)
        return [seat for seats in held if len(seats) > 1 for seat in seats]

    @property
    def majority(self) -> int:
        """How many of them rebuild the secret from the shares that they are dealt."""
        return len(self.devices) // 2 + 1

    def seats_of(self, device: str) -> tuple[int, ...]:
        """Return the seats that a device holds."""
        return tuple(seat for seat, member in enumerate(self.seats) if member.device == device)

    def place_of(self, device: str) -> int | None:
        """Return a device's place among the `signers`, which its share and signatures go by."""
        signers = self.signers
        return signers.index(device) if device in signers else None

    def is_secret(self, secret: str) -> bool:
        """Tell whether this is the secret committed to."""
        return digest("secret", secret) == self.commitment

    def is_share(self, place: int, share: str) -> bool:
        """Tell whether this is the share committed to for a place."""
        return digest("share", share) == self.share_digests[place]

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


@lru_cache(maxsize=4)  # Asked for several times with every message.
def _signers(seats: tuple[Member, ...], dealer: str) -> tuple[str | None, ...]:
    signers: list[str | None] = []
    for member in seats:
        signers.append(None if member.bot or member.device in signers else member.device)
    return tuple(signers) if dealer in signers else (*signers, dealer)


def new_roster(lobby: Lobby, secret: str, invitation: Invitation, keys: Keys) -> Roster:
    """Commit to a secret for the next game of those who are here."""
    commitment = digest("secret", secret)
    roster = Roster(lobby.games + 1, lobby.rules, lobby.here, keys.public, commitment, (), "")
    shares = (share_of(secret, place, roster.majority) for place in range(len(roster.signers)))
    roster = roster._replace(share_digests=tuple(digest("share", share) for share in shares))
    return roster._replace(signature=keys.sign(roster_digest(roster, invitation)))


def check_seats(roster: Roster) -> None:
    """Refuse a roster that could not be dealt to."""
    seats, most = len(roster.seats), roster.rules.max_seats
    require(MIN_SEATS <= seats <= most, "wrong seats")
    require(len(roster.signers) == len(roster.share_digests), "wrong shares")
    with reading():
        check_seating(roster.rules, [member.player for member in roster.seats])
    require(len({member.key for member in roster.seats}) == seats, "a key in two seats")


def roster_digest(roster: Roster, invitation: Invitation) -> str:
    """Return what its dealer signs."""
    if roster.format == 1:
        return digest("roster", tuple(invitation), format1.signed_roster(roster)[:-1])
    return digest("roster", invitation, roster._replace(signature=""))
