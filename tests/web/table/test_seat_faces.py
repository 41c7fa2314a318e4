"""Every seat has a face and a name of its own."""

import re

import pytest

from game.players import BOT_NAMES, FACES, Player
from game.rules import MAX_SEATS
from tests.paths import ROOT
from web.table.display_names import bot_level, name_with_level, player_name
from web.table.seat_faces import SPARE_FACES, faces_of


def labels(*players):
    return [(player_name(players, seat), bot_level(players, seat)) for seat in range(len(players))]


@pytest.mark.parametrize("player", [Player(), Player(face="cat"), Player(bot="sensible")])
def test_no_two_faces_at_a_full_table_are_alike(player):
    assert len(set(faces_of([player] * MAX_SEATS))) == MAX_SEATS


def test_people_keep_the_faces_that_they_chose_even_while_a_bot_plays_for_them():
    players = [Player(), Player("Ana", face="circle"), Player("Ben", "easy", face="cat")]
    assert faces_of(players) == ("triangle", "circle", "cat")
    assert labels(*players)[2] == ("Ben", "")


def test_bots_get_names_and_levels_once_two_are_of_one_kind():
    easy, smart, nana = (Player(bot=bot) for bot in ("easy", "smart", "nana"))
    assert labels(easy, smart) == [("Easy", ""), ("Smart", "")]
    assert labels(easy, smart, easy) == [("Sprout", "Easy"), ("Chip", "Smart"), ("Bruno", "Easy")]
    assert labels(nana, nana) == [("Nana", ""), ("Bruno", "like Nana")]
    assert name_with_level([nana, smart, smart], 0) == "Nana"
    assert name_with_level([nana, smart, smart], 2) == "Bruno (Smart)"
    assert labels(Player("Bob", "smart")) == [("Bob", "Smart")]


def test_every_face_has_a_drawing():
    sheet = (ROOT / "web/styles/avatars/art.css").read_text("utf-8")
    drawn = re.findall(r'data-avatar="(\w+)"\] \{\s+--portrait: url\(".*/\1\.svg"', sheet)
    bots = faces_of([Player(bot=bot) for bot in BOT_NAMES])
    assert set(drawn) == {*FACES, *SPARE_FACES, *bots}
