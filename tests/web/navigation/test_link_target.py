"""A link leads where it should, whatever a chat app has done to it."""

import pytest

from web.navigation.link_target import destination


@pytest.mark.parametrize(
    ("fragment", "place"),
    [
        ("join%3Dabc", "join"),
        ("J", "join"),
        ("%72eplay=abc", "replay"),
        ("Daily).?utm_source=chat", "daily"),
        ("first%252Dgame.", "first-game"),
        ("first-%E2%80%8Bgame", "first-game"),
        ("joi).", "join"),
        ("r", "replay"),
        ("Our%2Drules=abc).", "our-rules"),
        ("our-", "our-rules"),
        ("replay_", "replay"),
        ("replay=", "replay"),
        *((word, None) for word in ("rules", "r2", "re-deal", "r%C3%A8gles", "joker", "join-us")),
        ("_=_", None),
        ("", None),
    ],
)
def test_a_fragment_leads_to_its_place(fragment, place):
    assert destination(fragment) == place
