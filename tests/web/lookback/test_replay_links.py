"""A game in a link, and what chat apps do to links."""

import zlib
from base64 import b32encode
from itertools import count
from urllib.parse import quote

import pytest

from game.formats.link_codes import MAX_CODE, BadLink
from game.record import Record
from tests.web.lookback.games import played_out
from web.lookback import replay_links

RECORD = played_out()
FRAGMENT = replay_links.fragment_of(RECORD)


def reason(fragment):
    with pytest.raises(BadLink) as error:
        replay_links.read(fragment)
    return error.value.reason


@pytest.mark.parametrize(
    "mangled",
    [
        *(FRAGMENT + tail for tail in ("", ".", ").", "!", "%22", "?utm_source=a", "&fbclid=b")),
        quote(FRAGMENT),
        quote(quote(FRAGMENT)),
        FRAGMENT.upper(),
        f"{FRAGMENT[:70]}%0D%0A{FRAGMENT[70:]}",
    ],
    ids=count(),
)
def test_a_link_survives_a_chat_app(mangled):
    assert Record.loads(replay_links.read(mangled)) == RECORD


def test_a_link_cut_off_anywhere_says_so():
    # The last letter may hold nothing but padding.
    assert {reason(FRAGMENT[:end]) for end in range(len(FRAGMENT.rstrip("a")))} == {"cut_off"}


def test_an_altered_link_says_so():
    assert reason(FRAGMENT[:90] + FRAGMENT[91:]) == "cut_off"


def test_a_bomb_or_an_endless_link_is_refused():
    bomb = b32encode(zlib.compress(b" " * 20_000_000)).decode()
    assert len(bomb) < MAX_CODE
    assert reason(f"replay={bomb}") == reason("replay=" + "a" * 10**6) == "too_large"


def test_a_game_that_no_link_could_open_gets_none():
    assert replay_links.fragment_of(RECORD._replace(moves=RECORD.moves * 400)) is None
