"""A bare channel carries long texts in pieces, and names itself alike at both ends."""

import pytest

from web.online.transport.codes import binding
from web.online.transport.pieces import MAX_TEXT, PIECE, Assembler, pieces


def carried(*texts):
    sent = [piece for text in texts for piece in pieces(text)]
    assert max(map(len, sent)) <= PIECE + 1
    return [text for text in map(Assembler().take, sent) if text]


@pytest.mark.parametrize("length", [1, PIECE - 1, PIECE, PIECE + 1, 2 * PIECE, MAX_TEXT])
def test_a_text_arrives_whole(length):
    text = ("+.0123" * length)[:length]
    assert carried(text, "next") == [text, "next"]


def test_a_text_past_the_limit_is_dropped_and_the_next_arrives():
    assert carried("x" * (MAX_TEXT + 3 * PIECE), "next") == ["next"]


def test_the_binding_is_shared_by_two_ends_only():
    ours, theirs, third = (
        binding(*(f"v=0\r\na=fingerprint:sha-256 {end}\r\n" for end in ends))
        for ends in [("aa:01", "BB:02"), ("bb:02", "AA:01"), ("AA:01", "CC:03")]
    )
    assert ours == theirs != third
