"""What the lobby calls its people."""

from game.online.protocol.lobby import MAX_WATCHERS, Lobby, Member
from game.players import FACES
from game.rules import MAX_SEATS, Rules
from web.online.screens.member_names import faces, names, winners


def test_a_full_house_of_namesakes_is_told_apart_though_the_faces_run_out():
    people = tuple(Member(f"key-{number}", "Ana") for number in range(MAX_SEATS + MAX_WATCHERS + 2))
    seated, watchers, former = people[:MAX_SEATS], people[MAX_SEATS:-2], people[-2:]
    called = names(Lobby(Rules.of("last-card"), seated, watchers=watchers, former=former))
    numbered = [f"Ana {number}" for number in range(2, len(people) + 1)]
    assert [called[person.key] for person in people] == ["Ana", *numbered]


def test_more_winners_than_faces_are_all_listed_and_the_seats_keep_theirs():
    wishes = (*FACES, *[""] * 4, FACES[0])
    people = tuple(
        Member(f"key-{n}", "Ana", wins=1 + n, face=face) for n, face in enumerate(wishes)
    )
    seated, watchers, former = people[:MAX_SEATS], people[MAX_SEATS:-1], people[-1:]
    lobby = Lobby(Rules.of("last-card"), seated, watchers=watchers, former=former)
    assert set(faces(lobby).values()) == set(FACES)
    listed = winners(lobby)
    assert len({name for _, name, _ in listed}) == len(people)
    assert [face for face, *_ in reversed(listed)][:MAX_SEATS] == [*FACES[:MAX_SEATS]]
