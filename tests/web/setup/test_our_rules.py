"""A family's rules in a link, and what chat apps do to links."""

from itertools import count
from urllib.parse import quote

import pytest

from game.errors import FormatError
from game.formats.link_codes import BadLink
from web.navigation.link_target import destination
from web.setup.our_rules import OurRules, from_fragment

OURS = OurRules("দিদার <b>Regeln", "clapout", {"stacking": "any", "target": 200, "elements": False})
LINK = OURS.fragment


@pytest.mark.parametrize(
    "mangled",
    [
        *(LINK + tail for tail in ("", ").", "!", "%22", "?utm_source=a", "&fbclid=b")),
        "#" + quote(quote(LINK[1:])),
        LINK.upper(),
        f"{LINK[:5]}%E2%80%8B{LINK[5:70]}%0D%0A{LINK[70:]}",
    ],
    ids=count(),
)
def test_a_link_survives_a_chat_app(mangled):
    assert destination(mangled[1:]) == "our-rules"
    assert from_fragment(mangled) == OURS


def test_a_link_that_is_cut_off_or_altered_is_refused():
    # The last letter may hold nothing but padding.
    for link in (*(LINK[:end] for end in range(2, len(LINK.rstrip("a")))), LINK[:40] + LINK[41:]):
        assert destination(link[1:]) == "our-rules"
        with pytest.raises(BadLink):
            from_fragment(link)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"name": " \u200b"}, "name is missing"),
        ({"name": "x" * 99}, "name is longer"),
        ({"game": "snap"}, "game must be one of"),
        ({"changes": []}, "must be a JSON object"),
        ({"changes": {"trumps": True}}, '"trumps" in rules is not known'),
        ({"changes": {"teams": 2}}, "rules.teams must be true or false"),
        ({"changes": {"target": 250}}, "rules.target cannot be 250"),
    ],
)
def test_rules_that_set_up_could_not_show_are_refused_with_the_cause(wrong, cause):
    with pytest.raises(FormatError, match=cause):
        from_fragment(OURS._replace(**wrong).fragment)


def test_received_rules_never_replace_others_and_are_not_kept_twice():
    mine = OurRules("Ours", "clapout", {"teams": True})
    theirs = mine._replace(changes={"deflect": True})
    numbered = theirs._replace(name="Ours 2")
    assert mine.among([mine]) == mine
    assert theirs.among([mine]) == theirs.among([mine, numbered]) == numbered
    assert theirs.among([mine._replace(game="last-card")]) == theirs


def test_a_suggested_name_keeps_its_number_however_long_it_is():
    second = OurRules("Nuestras reglas 2", "clapout", {"teams": True})
    assert second.renamed(second.name) == second.renamed(" ") == second
    assert second.renamed(" Las reglas de la abuela").name == "Las reglas de la"
