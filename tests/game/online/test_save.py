"""A save whose parts disagree is refused, before it can break a table."""

import pytest

from game import Rules
from game.online.commands import StartGame
from game.online.protocol.lobby import Member
from game.online.protocol.validation import ProtocolError
from game.online.table import OnlineTable
from tests.game.online.fake_network import FakeNetwork, Tab
from tests.game.online.fake_players import play_out


@pytest.fixture(scope="module")
def save():
    """A host's, at the end of a game."""
    network = FakeNetwork()
    tabs = network.game(2, Rules.of("last-card", hand_size=5))
    play_out(network, tabs)
    return tabs[0].save


def resumed(save, name="Ana"):
    return Tab(FakeNetwork(), name, lambda *at: OnlineTable.resume(*at, save.dumps()))


def with_game(save, **changes):
    return save._replace(game=save.game._replace(**changes))


def with_roster(save, **changes):
    return with_game(save, roster=save.game.roster._replace(**changes))


DAMAGE = {
    "a game later than the lobby's": lambda save: with_roster(save, number=2),
    "a game with no lobby": lambda save: save._replace(lobby=None),
    "a game that is not on the table": lambda save: save._replace(
        lobby=save.lobby._replace(in_game=False)
    ),
    "revealed but never dealt": lambda save: with_game(save, salts=None),
    "a salt too few": lambda save: with_game(save, salts=(None,)),
    "no seats": lambda save: with_roster(save, seats=()),
    "a share too few": lambda save: with_roster(save, share_digests=()),
    "a member twice": lambda save: save._replace(
        lobby=save.lobby._replace(members=save.lobby.members * 2)
    ),
}


def test_a_sound_save_is_taken(save):
    assert resumed(save).status.verdict.finding == "fair"


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_save_whose_parts_disagree_is_refused(save, damage):
    with pytest.raises(ProtocolError):
        resumed(DAMAGE[damage](save))


def test_a_share_kept_under_another_key_gives_no_vote(save):
    tab = resumed(with_game(save, revealed=None), "Gus")
    tab.network.wait(20_000)
    assert tab.status.trouble == "no_host"


def test_a_deal_is_saved_with_its_lobby_though_the_host_has_lost_its_name(save):
    bot = Member("bot-0", bot="easy")
    lobby = save.lobby._replace(members=(*save.lobby.members, bot))
    tab = resumed(save._replace(name="", lobby=lobby, game=None))
    tab.do(StartGame())
    assert tab.save.lobby.games == tab.save.game.roster.number == 2
