"""How faces react, and when bots speak."""

from itertools import pairwise
from random import Random

import pytest

from game.match import Match
from game.players import BOT_NAMES, Player
from game.record import Record
from game.rules import Rules
from game.table.messages import Scene
from tests.positions import played
from web.i18n.words import say
from web.table.bot_lines import QUIET_EVENTS, BotLines
from web.table.moods import moods

HANDS = "R+2 Rskip R1 G1 / R2 R3 R4 / R5 R6 R7 / R9 B1"


def scene_of(match, seat=0, **more):
    return Scene(match.view(seat), match.record.players, **more)


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("last-card", [], {0: "thinking"}),
        ("last-card", ["0 play R+2"], {0: "smug", 1: "hit", 2: "thinking"}),
        ("color-clash", ["0 play R+2"], {0: "smug", 1: "hit"}),
        ("last-card", ["0 play Rskip", "2 play R5"], {1: "hit", 3: "thinking"}),
        ("last-card", ["0 play Rskip", "2 play R5", "3 play R9"], {3: "smug", 0: "thinking"}),
        ("color-clash", ["0 play Rskip", "2 play R5", "3 play R9"], {3: "caught", 0: "thinking"}),
    ],
)
def test_faces_react_to_the_last_two_moves(game, moves, expected):
    assert moods(scene_of(played(game, HANDS, *moves))) == expected


def test_a_winner_beams_and_someone_away_sleeps():
    match = played("last-card", "R1 / B1 B2 / G1 G2", "0 play R1")
    assert moods(scene_of(match, away=(2,))) == {0: "winning", 2: "asleep"}


def lines_of(players, seed, seat=0):
    """Each line of a game played at random, after the number of events before it."""
    match = Match(Record(Rules.of("last-card", big_table=True), players, f"{seed:x}"))
    lines, random, said = BotLines(), Random(seed), []
    while (turn := match.view(None).turn) is not None:
        if line := lines.follow(scene_of(match, seat)):
            said.append((len(match.view(None).history), line))
        match.push(random.choice(match.view(turn).legal))
    return said


@pytest.mark.parametrize("seed", range(4))
def test_lines_are_rare_never_repeated_and_the_same_for_a_watcher(seed):
    players = (Player(), *(Player(bot=bot) for bot in (*BOT_NAMES, "easy")))
    said = lines_of(players, seed)
    assert len(said) > 1
    assert all(later - earlier >= QUIET_EVENTS for (earlier, _), (later, _) in pairwise(said))
    assert len({say(line.key) for _, line in said}) == len(said)
    assert all(players[line.seat].bot for _, line in said)
    assert said == lines_of(players, seed, seat=None)


def test_a_bot_that_plays_for_a_person_keeps_quiet():
    assert lines_of((Player(), Player("Ben", "easy", face="cat")), 1) == []
