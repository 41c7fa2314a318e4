"""A connection carries long texts in pieces, and names itself alike at both ends."""

import pytest

from web.online.links.link import MAX_TEXT, PIECE, Peer


def connection(*ends):
    return [f"v=0\r\na=fingerprint:sha-256 {end}\r\n" for end in ends]


def carried(*texts):
    pieces = []
    sender, receiver = Peer(connection("A", "B"), pieces.append), Peer(connection("B", "A"), print)
    for text in texts:
        sender.send(text)
    assert max(map(len, pieces)) <= PIECE + 1
    return [text for text in map(receiver.hear, pieces) if text]


@pytest.mark.parametrize("length", [1, PIECE - 1, PIECE, PIECE + 1, 2 * PIECE, MAX_TEXT])
def test_a_text_arrives_whole(length):
    text = ("+.0123" * length)[:length]
    assert carried(text, "next") == [text, "next"]


def test_a_text_past_the_limit_is_dropped_and_the_next_arrives():
    assert carried("x" * (MAX_TEXT + 3 * PIECE), "next") == ["next"]


def test_what_is_not_text_is_dropped():
    assert Peer(connection("A", "B"), print).hear(b".bytes") is None


def test_the_binding_is_shared_by_two_ends_only():
    ends = [("aa:01", "BB:02"), ("bb:02", "AA:01"), ("AA:01", "CC:03")]
    ours, theirs, third = (Peer(connection(*pair), print).binding for pair in ends)
    assert ours == theirs != third
