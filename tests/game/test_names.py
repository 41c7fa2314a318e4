"""The one rule for names."""

import pytest

from game.names import MAX_NAME, clean_name, told_apart, typed_name
from game.players import as_player

UNSEEN = "\u3164\u2800\ufe0f\u115f\uffa0\u034f\u180b\u200d\u200b\u00ad\U000e0100\U0001d159"


@pytest.mark.parametrize("name", [*UNSEEN, UNSEEN, "\u0301", " \ufe0f \ufe0f"], ids=ascii)
def test_what_cannot_be_seen_is_no_name_and_a_record_that_holds_it_still_opens(name):
    assert typed_name(name) == as_player({"name": name}, "player").name == ""


@pytest.mark.parametrize("char", UNSEEN, ids=ascii)
def test_what_cannot_be_seen_makes_no_twin(char):
    assert told_apart(["Ana", f"Ana{char}"])[1] == f"Ana{char} 2"


@pytest.mark.parametrize("name", ["অনন্যা", "র\u200d্যাব", "❤️", "👩\u200d👧", "민준", "José", "7"])
def test_real_names_stay_as_they_are(name):
    assert clean_name(name) == name


def test_a_typed_name_is_cut_after_it_is_cleaned():
    assert typed_name("\u3164" * MAX_NAME + "x" * 99) == "x" * MAX_NAME


def test_namesakes_get_the_lowest_number_that_nobody_has_typed():
    assert told_apart(["Ana", "ANA", "Ana 2", "Ａｎａ"]) == ["Ana", "ANA 3", "Ana 2", "Ａｎａ 4"]
    assert told_apart(["", ""]) == ["", ""]
