"""The guided games, played on the real host."""

from random import Random

import pytest

from game.cards import Card
from game.match import Match
from game.moves import Move
from game.table.host import Host
from game.table.local import LocalTable
from web.ladder.stages import BY_NAME
from web.learn.lesson import YOU, Lesson
from web.learn.scripts import SCRIPTS

NANA, ROCKET, SLY = 1, 2, 3
CLAPOUT = SCRIPTS["clapout"]
REMARKS = [step for script in SCRIPTS.values() for step in script.steps if not step.moves]
each_game = pytest.mark.parametrize("game", SCRIPTS)


def dealt(game, seed=0):
    return BY_NAME[game].deal(str(seed))._replace(start=SCRIPTS[game].deck)


def follow_the_coach(game="clapout", seed=0):
    """Do all that the coach says. Give the record, and the view at each of its lines."""
    script, record = SCRIPTS[game], dealt(game, seed)
    lesson, now, views = Lesson(script), 0, {}
    table = LocalTable(Host(record, Random(seed), now, script.bots(record)), now)
    while step := lesson.step(view := table.guests[YOU].scene(now).view):
        table.hold("play" if step.stops_bots else None, now)
        if step.line is None:
            now = max(now, table.host.deadline)
            table.tick(now)
            continue
        now += 60_000
        table.tick(now)
        assert table.guests[YOU].scene(now).view == view, "the table waits for a slow reader"
        views[step.line] = view
        if step.moves:
            assert Lesson(script).step(view) in (step, *REMARKS), "a reload loses no move"
            others = (move for move in view.legal if move not in step.moves)
            reasons = [lesson.objection(view, move) for move in others]
            assert all(reason and "None" not in reason for reason in reasons)
            assert not any(lesson.objection(view, move) for move in step.moves)
            table.act(YOU, step.moves, now)
        else:
            lesson.read_on(view)
    return table.host.record, views


@pytest.fixture
def views():
    return follow_the_coach()[1]


def between(views, first, last):
    news = views[last].news_since(views[first])
    return [(event.seat, event.kind, event.card or event.amount or None) for event in news]


def test_sly_deals_to_nana_rocket_and_sly_with_no_clock(views):
    record = dealt("clapout")
    assert [player.bot for player in record.players] == [None, "nana", "rocket", "sly"]
    assert record.rules.preset == "clapout"
    assert record.rules.changes() == {"turn_seconds": 0}
    assert views["goal"].history[0][:2] == ("dealt", SLY)


def test_the_first_hand_has_a_plain_card_a_fizzle_a_prism_and_a_kindle(views):
    view = views["kindle"]
    assert view.top == "G4"
    assert sorted(view.hand) == sorted(["G9", "Y4", "W", "R4", "B2", "B8", "Y+2"])
    assert {move.card: view.preview(move.card) for move in view.legal if move.card} == {
        "G9": None,
        "Y4": "fizzled",
        "W": None,
        "R4": "overpowered",
    }
    assert between(views, "kindle", "kindled") == [
        (YOU, "played", "R4"),
        (YOU, "overpowered", "R4"),
        (NANA, "drew", 1),
    ]


def test_rocket_surges_and_sheds(views):
    assert between(views, "kindled", "surged") == [
        (NANA, "played", "R6"),
        (ROCKET, "played", "R1"),
        (ROCKET, "surged", None),
        (ROCKET, "played", "R8"),
    ]


def test_sly_douses_and_tide_2_is_safe(views):
    assert between(views, "surged", "safe") == [
        (SLY, "played", "B8"),
        (SLY, "overpowered", "B8"),
        (YOU, "drew", 1),
    ]
    assert between(views, "safe", "surge")[:2] == [(YOU, "played", "B2"), (NANA, "played", "G2")]


def test_the_player_names_tide_claps_before_nana_and_goes_out(views):
    assert (views["prism"].top, sorted(views["prism"].hand)) == ("Y5", ["B8", "W"])
    assert views["clap"].suit == "B"
    assert between(views, "clap", "win")[:2] == [(YOU, "clapped", None), (NANA, "played", "B6")]
    record, _ = follow_the_coach()
    assert (str(record.moves[-1]), Match(record).winner) == ("0 play B8", YOU)


def test_the_coach_tells_the_truth_about_the_laps_between(views):
    assert views["surge"].preview(Card("G9")) == "surged"
    assert (NANA, "fizzled", "Y3") in between(views, "shed", "fizzled")
    assert [move.card for move in views["draw"].legal if move.card] == ["W"]
    assert (NANA, "skipped", None) in between(views, "hush", "toss")
    assert (NANA, "drew", 2) in between(views, "toss", "sol")
    assert (views["sol"].top, views["sol"].suit) == ("W", "Y")


@each_game
def test_the_bots_never_stray_from_the_script_and_the_player_wins(game):
    script = tuple(move for step in SCRIPTS[game].steps for move in step.moves)
    records = [follow_the_coach(game, seed)[0] for seed in range(5)]
    assert {record.moves for record in records} == {script}
    assert Match(records[0]).winner == YOU


def test_the_coach_has_just_the_lines_of_the_scripts_and_each_fits_a_phone(english):
    steps = [(game, step) for game in SCRIPTS for step in SCRIPTS[game].steps if step.line]
    lines = {key.removeprefix("learn.coach.") for key in english if key.startswith("learn.coach.")}
    assert {step.line for _, step in steps} == lines
    assert max(len(step.sentence(game)) for game, step in steps) < 70


@pytest.mark.parametrize("game", ["last-card", "color-clash"])
def test_the_coach_tells_the_truth_about_colours(game):
    views = follow_the_coach(game)[1]
    assert [move.card for move in views["save_wild"].legal if move.card] == ["W"]
    assert views["drawn"].awaiting == "drawn"
    assert (NANA, "skipped", None) in between(views, "skip", "save_wild")
    assert [card.suit for card in views["win"].hand] == ["Y"]


def test_last_card_teaches_the_reverse_and_the_draw_two():
    views = follow_the_coach("last-card")[1]
    assert (views["reverse"].direction, views["save_wild"].direction) == (1, -1)
    assert (ROCKET, "drew", 2) in between(views, "two", "wild")
    assert len(views["sign"].hand) == 1


def test_color_clash_teaches_stacking_and_the_call():
    views = follow_the_coach("color-clash")[1]
    assert views["stack"].debt == 2
    assert between(views, "stack", "stacked")[-1] == (NANA, "drew", 4)
    assert "B+2" not in Match(dealt("color-clash")).hands[NANA]
    too_soon = Lesson(SCRIPTS["color-clash"]).objection(views["call"], Move.parse("0 play W"))
    assert too_soon == "Press LAST CARD! first, or you would draw two."


def test_a_call_made_while_the_bots_play_is_not_asked_for_again():
    record, _ = follow_the_coach("color-clash")
    call = record.moves.index(Move(YOU, "call"))
    match = Match(record._replace(moves=(*record.moves[: call - 2], record.moves[call])))
    lesson = Lesson(SCRIPTS["color-clash"])
    for move in record.moves[call - 2 : call]:
        assert lesson.step(match.view(YOU)).line is None
        match.push(move)
    assert lesson.step(match.view(YOU)).line == "wild"


def test_a_save_that_has_left_the_script_is_not_coached():
    record = dealt("clapout")
    assert CLAPOUT.is_followed_by(record._replace(moves=(Move.parse("0 play R4"),)))
    assert not CLAPOUT.is_followed_by(record._replace(moves=(Move.parse("0 play G9"),)))
    assert not CLAPOUT.is_followed_by(record._replace(start=None))


def test_every_other_legal_move_is_explained(views):
    explained = {
        (step.line, str(move)): Lesson(CLAPOUT).objection(views[step.line], move)
        for step in CLAPOUT.steps
        if step.line and step.moves
        for move in views[step.line].legal
        if move not in step.moves
    }
    assert explained["kindle", "0 play Y4"] == "Sol 4 would fizzle, and you would draw."
    assert explained["kindle", "0 play G9"] == "Dusk 9 fits, but Ember 4 is better."
    assert explained["kindle", "0 play W"] == "Prism fits on anything, so save it for the end."
    assert explained["win", "0 draw"] == "No need to draw: Tide 8 fits."


def test_a_wrong_element_and_an_early_clap_are_explained(views):
    assert "choose Tide" in Lesson(CLAPOUT).objection(views["prism"], Move.parse("0 name R"))
    assert "one card left" in Lesson(CLAPOUT).objection(views["safe"], Move.parse("0 clap"))


def test_playing_the_right_card_skips_the_remarks_before_it(views):
    lesson = Lesson(CLAPOUT)
    assert lesson.objection(views["goal"], Move.parse("0 play R4")) is None
    assert lesson.step(views["kindled"]).line == "kindled"
