"""A stream delivers each line once and in order, whatever becomes of its segments."""

from hypothesis import given
from hypothesis import strategies as st

from game.online.transport.stream import MAX_LINE, Stream


def carry(sender, receiver):
    lines = []
    while receiver.received < sender.written:
        lines += receiver.receive(receiver.received, sender.segment(receiver.received))
    return lines


@given(st.lists(st.text("ab ", max_size=9), max_size=9), st.randoms())
def test_segments_may_be_lost_doubled_and_reordered(lines, rng):
    sender, receiver, segments, heard = Stream(), Stream(), [], []
    for line in lines:
        sender.write(line)
        start = rng.randint(sender.confirmed, sender.written)
        segments.append((start, sender.segment(start)[: rng.randint(0, 20)]))
        for segment in rng.choices(segments, k=rng.randint(0, 3)):
            heard += receiver.receive(*segment)
        sender.confirm(rng.randint(0, receiver.received))
    assert heard + carry(sender, receiver) == lines


def test_a_line_past_the_limit_is_dropped_and_the_next_arrives():
    sender = Stream()
    for line in ("x" * MAX_LINE, "y" * 2 * MAX_LINE, "next"):
        sender.write(line)
    assert carry(sender, Stream()) == ["x" * MAX_LINE, "next"]


def test_more_cannot_be_confirmed_than_was_written():
    sender = Stream()
    sender.write("kept")
    sender.confirm(99)
    assert carry(sender, Stream()) == ["kept"]
