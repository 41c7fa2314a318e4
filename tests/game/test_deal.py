"""The deck and the shuffle, against docs/record.md."""

import pickle
from hashlib import shake_256

import pytest

from game import Card, FormatError, Match, Player, Record, Rules
from game.cards import DECK, points
from game.deal import StackedDeck
from tests.positions import played

FACES = [*"0123456789", "skip", "rev", "+2"]
SUITED = [suit + face for suit in "RYGB" for face in FACES for _ in range(1 if face == "0" else 2)]
FRESH = SUITED + ["W"] * 4 + ["W+4"] * 4


def numbers(purpose, seed, count):
    digest = shake_256(f"{purpose}:{seed}".encode()).digest(8 * count)
    return [int.from_bytes(digest[start : start + 8]) for start in range(0, len(digest), 8)]


def shuffle(cards, purpose, seed):
    return [card for _, card in sorted(zip(numbers(purpose, seed, len(cards)), cards, strict=True))]


def test_the_deck():
    assert (list(DECK), points(DECK)) == (FRESH, 1240)
    assert sum(card.debt for card in DECK) == 8 * 2 + 4 * 4
    assert pickle.loads(pickle.dumps(Card("gSKIP"))) is Card("Gskip")


@pytest.mark.parametrize("seed", "abcd")
def test_a_seed_deals_as_the_format_says(seed):
    match = Match.new(Rules.of("color-clash"), 3, seed)
    [dealer] = numbers("dealer", seed, 1)
    top_first = shuffle(FRESH, "shuffle 1 0", seed)[::-1]
    assert match.turn == (dealer + 1) % 3
    assert sorted(match.hands[match.turn]) == sorted(top_first[:21:3])


def test_each_reshuffle_of_a_round_has_the_next_number():
    pile = [f"Y{face}" for face in range(8)]
    match = played("last-card", "G9 / B9", pile=" ".join([*pile, "R8"]), draw="")
    piles = match._round.piles
    for number in range(3):
        piles.draw, piles.discard = [], [*map(Card, pile), Card("R8")]
        piles.refill()
        assert piles.draw == shuffle(pile, f"shuffle 1 {number}", "0")


def test_a_wild_plus_four_never_starts_the_pile():
    record = Match.new(Rules.of("last-card", hand_size=5), 2, "0").record
    view = Match(record._replace(start=StackedDeck(0, (*DECK[:10], Card("W+4"))))).view()
    assert view.top != "W+4"


@pytest.mark.parametrize(("value", "shown"), [("R77", '"R77"'), (7, "7")])
def test_what_is_no_card_is_refused(value, shown):
    with pytest.raises(FormatError, match=f"^card is not a card: {shown}"):
        Card(value)


def test_any_text_is_a_seed():
    deals = {Match.new(Rules.of("last-card"), 2, seed).hands for seed in ("", "é", "\ud800")}
    assert len(deals) == 3


def test_a_head_start_holds_in_every_round():
    rules = Rules.of("color-clash", target=500)
    match = Match(Record(rules, (Player(cards=3), Player(), Player(cards=10)), "0"))
    match.push("stop")
    match.push("deal")
    view = match.view()
    told = [(event.seat, event.amount) for event in view.history if event.kind == "head_start"]
    assert (view.sizes, told) == ((3, 7, 10), [(0, 3), (2, 10)])


def test_a_number_is_turned_up_though_the_largest_deal_took_nothing_else():
    numbers = tuple(card for card in DECK if card.is_number)[:70]
    rules = Rules.of("color-clash", big_table=True)
    assert Match(Record(rules, (Player(),) * 10, "0", StackedDeck(0, numbers))).view().top.is_number


@pytest.mark.parametrize(
    ("options", "players", "reason"),
    [
        ({}, [Player()] * 5, "wrong_seats"),
        ({"teams": True}, [Player()] * 2, "uneven_teams"),
        ({"big_table": True}, [Player(cards=8), *[Player()] * 9], "too_many_dealt"),
    ],
)
def test_players_who_cannot_be_dealt_in_are_refused(options, players, reason):
    with pytest.raises(FormatError) as fault:
        Match(Record(Rules.of("color-clash", **options), tuple(players), "0"))
    assert fault.value.reason == reason
