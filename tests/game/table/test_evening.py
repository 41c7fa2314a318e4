"""The wins of an evening on one device."""

from game import Player
from game.table.evening import Evening
from tests.positions import position

ANA, BEN, CLEO, DEV = map(Player, ("Ana", "Ben", "Cleo", "Dev"))


def won_by_first(*players, **rules):
    hands = " / ".join(["R1", "B2", "B3", "B4"][: len(players)])
    return position("last-card", hands, "R8", "0 play R1", **rules)._replace(players=players)


def test_wins_follow_a_person_to_another_seat_and_another_face():
    new_ben = BEN._replace(name="ben", face="cat")
    evening = Evening().with_game(won_by_first(ANA, BEN)).with_game(won_by_first(BEN, ANA, CLEO))
    assert evening.with_game(won_by_first(new_ben, CLEO)).tally == [(new_ben, 2), (ANA, 1)]


def test_people_with_no_name_are_told_apart_by_face():
    cat, fish = Player(face="cat"), Player(face="fish")
    evening = Evening().with_game(won_by_first(cat, fish)).with_game(won_by_first(fish, cat))
    assert evening.tally == [(cat, 1), (fish, 1)]


def test_partners_both_win_and_an_unfinished_game_counts_for_nothing():
    game = won_by_first(ANA, BEN, CLEO, DEV, teams=True)
    assert Evening().with_game(game).tally == [(ANA, 1), (CLEO, 1)]
    assert Evening().with_game(game._replace(moves=())) == Evening()


def test_two_bots_of_one_kind_and_two_nameless_people_keep_their_own_wins():
    easy, nameless = Player(bot="easy"), Player()
    evening = Evening().with_game(won_by_first(easy, easy, ANA))
    evening = evening.with_game(won_by_first(nameless, nameless, easy))
    assert evening.wins_of([easy, nameless, easy, nameless, BEN]) == [1, 1, 0, 0, 0]
