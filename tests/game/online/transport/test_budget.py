"""No minute holds too many events, and no event waits long."""

from hypothesis import given
from hypothesis import strategies as st

from game.online.transport.budget import LONGEST_WAIT, EventBudget


def send(gaps):
    budget, times = EventBudget(), [0]
    for gap in gaps:
        times.append(max(times[-1] + gap, budget.ready_at))
        budget.spend(times[-1])
        assert budget.ready_at <= times[-1] + LONGEST_WAIT
    return times[1:]


@given(st.lists(st.sampled_from([0, 0, 100, 1500, 9000]), min_size=100, max_size=200))
def test_no_minute_holds_forty(gaps):
    times = send(gaps)
    assert all(later - time >= 60_000 for time, later in zip(times, times[38:], strict=False))


def test_a_burst_goes_at_once_and_the_whole_budget_can_be_used():
    times = send([0] * 381)
    assert times[11] == 0 < times[12]
    assert times[-1] == 600_000
