"""A short run in each way to play, and a broken game for each oracle to catch."""

import pytest

from e2e.monkey import oracles
from e2e.monkey.device import PageContent
from e2e.monkey.run import Fault, MonkeyRun
from e2e.monkey.visible_cards import VisibleCards
from e2e.servers import Relay
from game.match import Match
from tests.positions import position

MARKUP_COMES_ALIVE = """
onload = () => document.body.appendChild(document.createElement("b")).toggleAttribute("alive");
"""
NOTHING_ANSWERS = """
for (const kind of ["click", "submit"])
  addEventListener(kind, (event) => (event.preventDefault(), event.stopPropagation()), true);
"""


@pytest.mark.parametrize(("way", "steps"), [("computer", 70), ("shared", 70), ("online", 50)])
def test_a_short_outing_finds_nothing(browser, site, tmp_path, way, steps):
    with Relay() as relay, MonkeyRun(browser, site.url, way, seed=0) as outing:
        site.configure(relays=[relay.start().url])
        outing.run(steps, tmp_path)
    assert outing.tally["hands checked"]
    if way == "online":  # Its first seed has a shared phone, round a big screen that hosts.
        assert outing.tally["shared hands checked"]
        assert outing.tally["seatless screens checked"]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [(MARKUP_COMES_ALIVE, "markup came alive"), (NOTHING_ANSWERS, "stuck")],
    ids=["markup", "stuck"],
)
def test_a_page_broken_on_purpose_is_found_out(browser, site, tmp_path, monkeypatch, damage, fault):
    monkeypatch.setattr("e2e.monkey.run.SOBER_AFTER", 4)
    monkeypatch.setattr("e2e.monkey.run.STUCK_AFTER", 3)
    with MonkeyRun(browser, site.url, "computer", seed=0) as outing:
        outing.devices[0].context.add_init_script(damage)
        with pytest.raises(Fault, match=fault):
            outing.run(10, tmp_path)


@pytest.mark.parametrize(
    ("seen", "fault"),
    [
        ({}, None),
        ({"hand": ["R1", "B1"]}, "holds"),
        ({"hand": ["R1", "R1"]}, "holds"),
        ({"hand": []}, "holds"),
        ({"pictures": ["B2"]}, "pictures"),
        ({"words": "Ben draws Blue 2."}, "names"),
        ({"words": "Ben zieht Blau 2.", "language": "de"}, "names"),
        ({"dialogs": ["passing"], "passed_to": 1}, "the phone goes to seat 1"),
        ({"dialogs": ["modal notice crash"]}, "crash dialog"),
    ],
)
def test_the_oracles_object_to_what_a_seat_must_not_see(seen, fault):
    match = Match(position("last-card", "R1 R2 / B1 B2", "R8"))
    fair = PageContent(
        "screen table", "ready", hand=["R1", "R2"], pictures=["R8"], words="Red 1, Red 8"
    )
    found = oracles.faults(fair._replace(**seen), VisibleCards(match, 0, [match.hands[0]]))
    assert [fault in line for line in found] == ([True] if fault else [])


@pytest.mark.parametrize(("shown", "faults"), [(["G1"], 0), (["B1"], 2)])
def test_the_oracles_allow_a_partners_hand_and_no_other(shown, faults):
    match = Match(position("last-card", "R1 / B1 / G1 / Y1", "R8", teams=True))
    sight = PageContent("screen table", "ready", hand=["R1"], partner_hand=shown, pictures=shown)
    truth = VisibleCards(match, 0, [match.hands[0]], [match.hands[2]])
    assert len(list(oracles.faults(sight, truth))) == faults
