"""What the lobby calls its people."""

from game.online.protocol.lobby import MAX_WATCHERS, Lobby, Member
from game.rules import MAX_SEATS, Rules
from web.online.screens.member_names import names


def test_a_full_house_of_namesakes_is_told_apart_though_the_faces_run_out():
    people = tuple(Member(f"key-{number}", "Ana") for number in range(MAX_SEATS + MAX_WATCHERS + 2))
    seated, watchers, former = people[:MAX_SEATS], people[MAX_SEATS:-2], people[-2:]
    called = names(Lobby(Rules.of("last-card"), seated, watchers=watchers, former=former))
    numbered = [f"Ana {number}" for number in range(2, len(people) + 1)]
    assert [called[person.key] for person in people] == ["Ana", *numbered]
