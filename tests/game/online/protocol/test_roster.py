"""Which chains of mandates are believed."""

import pytest

from game import Rules
from game.online.protocol.invitation import Invitation
from game.online.protocol.lobby import Lobby, Member
from game.online.protocol.mandates import Mandate, check_chain
from game.online.protocol.roster import check_seats, new_roster
from game.online.protocol.validation import ProtocolError
from tests.game.online.fake_network import NAMES, FakeKeys

ANA, BEN, CLEO, DEV, STRANGER = map(FakeKeys, NAMES[:5])
BOT = FakeKeys("a bot with a key")
SEATS = (*(Member(keys.public) for keys in (ANA, BEN, CLEO, DEV)), Member(BOT.public, bot="sly"))
INVITATION = Invitation("0" * 32, ANA.public)


def dealt(dealer=ANA, seats=SEATS, invitation=INVITATION, preset="last-card"):
    return new_roster(Lobby(Rules.of(preset), seats), "1" * 64, invitation, dealer)


FIRST = dealt()


def chosen(host=BEN, term=1, roster=FIRST, voters=(BEN, CLEO, DEV)):
    votes = {keys.public: keys.sign(roster.vote_digest(term, host.public)) for keys in voters}
    return Mandate(roster, term, host.public, tuple(votes.get(seat.key) for seat in roster.seats))


def test_each_host_in_a_chain_is_chosen_in_a_game_that_the_one_before_dealt():
    check_chain((chosen(), chosen(CLEO, 2, dealt(BEN))), INVITATION, STRANGER)


FORGERIES = {
    "half the votes": ("no majority", [chosen(voters=(BEN, CLEO))]),
    "a bot's vote": ("no majority", [chosen(voters=(BEN, CLEO, BOT))]),
    "votes for another": ("no majority", [chosen()._replace(host=CLEO.public)]),
    "votes of another term": ("no majority", [chosen()._replace(term=2)]),
    "votes of another game": (
        "no majority",
        [chosen()._replace(roster=dealt(preset="clapout"))],
    ),
    "a vote too many": ("a host with no vote", [chosen()._replace(votes=(None,) * 6)]),
    "a host from outside": ("a host with no vote", [chosen(STRANGER)]),
    "the first term": ("a term that does not rise", [chosen(term=0)]),
    "a term twice": ("a term that does not rise", [chosen(), chosen(CLEO, 1, dealt(BEN))]),
    "a guest's roster": ("dealt by no host", [chosen(roster=dealt(BEN))]),
    "a former host's roster": (
        "dealt by no host",
        [chosen(), chosen(CLEO, 2, dealt(preset="clapout"))],
    ),
    "a changed roster": (
        "a forged roster",
        [chosen(roster=FIRST._replace(share_digests=FIRST.share_digests[::-1]))],
    ),
    "another table's roster": (
        "a forged roster",
        [chosen(roster=dealt(invitation=INVITATION._replace(secret="f" * 32)))],
    ),
    "a voter in two seats": ("a key in two seats", [chosen(roster=dealt(seats=SEATS[1:3] * 2))]),
}


@pytest.mark.parametrize(("fault", "chain"), FORGERIES.values(), ids=FORGERIES)
def test_a_chain_with_a_false_link_is_refused(fault, chain):
    with pytest.raises(ProtocolError, match=f"^{fault}$"):
        check_chain(tuple(chain), INVITATION, STRANGER)


@pytest.mark.parametrize("seats", [1, 5])
def test_a_roster_has_only_as_many_seats_as_its_game_allows(seats):
    check_seats(dealt(seats=SEATS[:4], preset="color-clash"))
    with pytest.raises(ProtocolError, match=r"^wrong seats$"):
        check_seats(dealt(seats=SEATS[:seats], preset="color-clash"))
