"""What a seat is shown, and what it can tell from that."""

import pytest

from game import Card, Event
from tests.positions import played

RUN = ("0 play R1", "1 play R2", "2 play R3")


def test_a_drawn_card_and_its_moves_are_shown_to_their_seat_alone():
    match = played("last-card", "G1 / B1 B2", "0 draw", draw="R5")
    views = [match.view(seat) for seat in (0, 1, None)]
    assert [(view.seat, view.hand, view.drawn, [*map(str, view.legal)]) for view in views] == [
        (0, ("R5", "G1"), "R5", ["0 play R5", "0 pass"]),
        (1, ("B1", "B2"), None, []),
        (None, (), None, []),
    ]
    assert {(view.sizes, view.awaiting, view.shown) for view in views} == {((2, 2), "drawn", ())}


def test_a_round_starts_with_nothing_pending():
    view = played("clapout", "R1 / B1").view(0)
    assert (view.drawn, view.suspect, view.debt, view.run, view.round_number) == (
        None,
        None,
        0,
        0,
        1,
    )


def test_a_call_is_offered_at_two_cards_and_stands_until_the_hand_changes():
    match = played("color-clash", "R1 G1 / B1 B2 / B3")
    assert [match.view(seat).may_call for seat in (0, 1, 2, None)] == [True, True, False, False]
    match.push("0 call")
    assert (match.view(0).may_call, match.view().called) == (False, (0,))
    match.push("0 play R1")
    assert match.view().called == ()


def test_everyone_sees_whose_card_can_be_challenged():
    assert played("last-card", "W+4 G1 / B1", "0 play W+4", challenge=True).view().suspect == 0


def test_the_card_that_counts_may_lie_under_a_shed_one():
    view = played("clapout", "R1 G1 / R2 G2 / R3 R4 G3", *RUN, "2 play R4").view()
    assert (view.top, view.played) == ("R4", "R3")


def test_open_and_catchable_seats_are_at_risk():
    view = played("clapout", "R1 G1 / R2 G2 / B1", *RUN[:2]).view()
    assert (view.open, view.catchable, view.at_risk) == ((1,), (0,), (0, 1))


@pytest.mark.parametrize(
    ("direction", "leavers", "after"),
    [(1, [2], [1, 3, 3, 0]), (-1, [2], [3, 0, 1, 1]), (1, [0, 1, 2], [3, 3, 3, 3])],
)
def test_the_next_seat_is_one_still_in_the_game(direction, leavers, after):
    moves = [f"{seat} leave" for seat in leavers]
    view = played("last-card", "R1 / R2 / R3 / R4", *moves, direction=direction).view()
    assert [view.after(seat) for seat in range(4)] == after


def test_all_of_a_new_round_is_news():
    match = played("last-card", "R1 / B1", "0 play R1", target=500)
    before = match.view()
    match.push("deal")
    view = match.view()
    assert view.news_since(before) == view.news_since(None) == view.history
    assert view.history[0] == Event("dealt", 0, amount=7)


def test_discards_are_counted_until_they_are_reshuffled():
    match = played("clapout", "B8 G1 / B1 G2", "0 play B8", "1 play B1", draw="Y5")
    assert match.view().discards() == ["R8", "B8", "B1"]
    match.push("0 draw")
    assert match.view().discards() == ["B1"]


@pytest.mark.parametrize(("hand", "needing"), [("R1 W W+4", ["W", "W+4"]), ("W", [])])
def test_a_wild_needs_a_suit_unless_it_is_the_last_card(hand, needing):
    view = played("last-card", f"{hand} / B1 B2").view(0)
    assert [move.card for move in view.legal if view.needs_suit(move)] == needing


def test_a_view_previews_the_elements():
    match = played("clapout", "G1 G2 / G3 G5 / G4 R3 Y3 B3 W", "0 play G1", "1 play G3", pile="G8")
    previews = {card: match.view(2).preview(card) for card in match.hands[2]}
    assert previews == {"G4": "surged", "R3": "overpowered", "Y3": "fizzled", "B3": None, "W": None}


@pytest.mark.parametrize(
    ("preset", "hand", "preview"),
    [("clapout", "B8 G1", "overpowered"), ("clapout", "B8", None), ("last-card", "B8 G1", None)],
)
def test_no_clash_is_previewed_for_a_last_card_or_without_elements(preset, hand, preview):
    assert played(preset, f"{hand} / B1").view(0).preview(Card("B8")) == preview


def test_nothing_is_previewed_during_a_surge():
    match = played("clapout", "R1 G1 / R2 G2 / R3 R4 B3", *RUN)
    assert match.view(2).preview(Card("B3")) is None


def test_equal_points_share_a_place_and_nobody_shares_the_winners():
    view = played("last-card", "B5 / R1 / B0 / G5 / W / G1", "5 leave", "1 play R1", turn=1).view()
    assert view.standings() == [
        (1, 1, (), 0),
        (2, 2, ("B0",), 0),
        (3, 0, ("B5",), 5),
        (3, 3, ("G5",), 5),
        (5, 4, ("W",), 50),
    ]


def test_a_long_games_last_places_follow_the_totals():
    def places(target):
        hands, scores = "R1 / B1 / W / G2", [460, 0, 470, 0]
        view = played("last-card", hands, "0 play R1", target=target, scores=scores).view()
        return [standing[:2] for standing in view.standings()]

    assert places(500) == [(1, 0), (2, 2), (3, 1), (3, 3)]
    assert places(600) == [(1, 0), (2, 1), (3, 3), (4, 2)]


def test_a_partners_hand_is_in_a_seats_view_and_nowhere_else():
    match = played("last-card", "R1 / B2 / G3 / Y4", teams=True)
    views = [match.view(seat) for seat in (0, 1, 2, 3, None)]
    assert [view.partner for view in views] == [2, 3, 0, 1, None]
    assert [view.partner_hand for view in views] == [("G3",), ("Y4",), ("R1",), ("B2",), ()]
    match.push("2 leave")
    assert {(match.view(seat).partner, match.view(seat).partner_hand) for seat in (0, 2)} == {
        (None, ())
    }


def test_partners_share_a_place():
    hands = "B9 / B1 / G3 / B8 / W / R1"
    view = played("last-card", hands, "5 play R1", teams=True, turn=5).view()
    places = [standing[:2] for standing in view.standings()]
    assert places == [(1, 5), (1, 2), (2, 0), (2, 3), (3, 1), (3, 4)]


def test_places_follow_the_order_of_going_out_and_then_points():
    moves = ("2 play R3", "3 play R2", "stop")
    view = played("last-card", "W / B0 / R3 / R2", *moves, play_on=True, turn=2).view()
    assert [standing[:2] for standing in view.standings()] == [(1, 2), (2, 3), (3, 1), (4, 0)]


def test_a_view_tells_which_card_leads_to_an_equal_number():
    view = played("last-card", "R5 B5 R6 Rskip Bskip / B1", multi_play=True).view(0)
    assert [card for card in view.hand if view.leads_to_more(card)] == ["R5", "B5"]
