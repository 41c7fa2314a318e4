"""What set-up offers is what the engine plays, and each value has its words and its picture."""

import pytest

from emptyhand import catalogue
from game.cards import DECK
from game.rules import OPTIONS, PRESETS, Rules
from tests.paths import ROOT
from web.setup import appearance, choices
from web.setup.choices import OFFERED, RULE_SETS

ENGLISH = catalogue.english(ROOT)


def test_every_option_is_offered_with_each_games_own_value():
    assert sorted(OFFERED) == sorted(OPTIONS)
    for game in PRESETS:
        for online in (False, True):
            rules = choices.standard_rules(game, online=online)
            assert [
                each for each in OPTIONS if getattr(rules, each) not in OFFERED[each].values
            ] == []


@pytest.mark.parametrize("option", OFFERED)
def test_each_value_is_legal_and_has_a_line_and_a_picture(option):
    lines = set()
    for value in OFFERED[option].values:
        assert getattr(Rules.of("clapout", **{option: value}), option) == value
        lines.add(ENGLISH[appearance.line_key(option, value)].format(number=value))
        assert set(appearance.picture(option, value).cards.split()) <= {*map(str, DECK), "back"}
    assert len(lines) == len(OFFERED[option].values)


@pytest.mark.parametrize("option", OFFERED)
def test_an_option_comes_after_those_that_hide_it(option):
    _, needs, unless = OFFERED[option]
    assert {needs, unless} - {None} <= set(list(OFFERED)[: list(OFFERED).index(option)])


@pytest.mark.parametrize("game", PRESETS)
def test_the_rule_sets_differ_in_every_game(game):
    sets = [choices.online_rules(game, changes) for changes in RULE_SETS.values()]
    assert len(set(sets)) == len(sets)
    little = choices.online_rules(game, RULE_SETS["little_ones"])
    assert (little.hand_size, little.turn_seconds, little.last_card) == (5, 0, "sign")


@pytest.mark.parametrize(
    ("options", "idle"),
    [
        ({}, []),
        ({"turn_seconds": 0}, ["on_timeout", "remove_after"]),
        ({"must_play": True}, ["on_timeout"]),
        ({"teams": True}, ["play_on"]),
    ],
)
def test_what_does_not_apply(options, idle):
    rules = Rules.of("clapout", **options)
    assert [option for option in OFFERED if not choices.applies(rules, option)] == idle


def test_the_online_clock_is_no_change_and_stopping_it_is():
    assert choices.online_changes(Rules.of("color-clash", turn_seconds=20)) == {}
    assert choices.online_changes(Rules.of("color-clash")) == {"turn_seconds": 0}


def test_changes_go_along_to_another_game_and_everyone_keeps_a_seat():
    rules = Rules.of("clapout", hand_size=5)
    expected = Rules.of("color-clash", hand_size=5, turn_seconds=20)
    assert choices.in_another_game(rules, "color-clash", 4) == expected
    assert choices.in_another_game(rules, "color-clash", 5) == expected._replace(big_table=True)
