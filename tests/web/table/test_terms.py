"""Which words of a sentence are ClapOut's own, and so get a picture."""

import pytest

from web.table.terms import find_terms


def pictured(sentence, *names):
    return [(sentence[term.start : term.end], term.picture) for term in find_terms(sentence, names)]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Surge! Play a Dusk number too", [("Surge", "surged"), ("Dusk", "G")]),
        ("Play Tide Hush or a Storm.", [("Tide", "B"), ("Hush", "skip"), ("Storm", "four")]),
        ("Three Embers in a row", [("Embers", "R")]),
        ("Sol fizzles.", [("Sol", "Y"), ("fizzles", "fizzled")]),
        ("Solo plays Red 7.", []),
    ],
)
def test_each_term_has_its_picture(sentence, expected):
    assert pictured(sentence) == expected


def test_a_name_is_no_term():
    assert pictured("Storm plays Ember 4.", "Storm") == [("Ember", "R")]
