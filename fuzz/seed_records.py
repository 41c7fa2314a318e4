"""Records to start from: whole games, a stacked deck and set positions."""

from collections.abc import Iterator

from game import Player, Record
from game.cards import Card
from game.deal import StackedDeck
from tests.positions import position
from tests.web.lookback.games import played_out

HOUSE_RULES = dict.fromkeys(("challenge", "jump_in", "seven_zero", "draw_to_match"), True)
FAMILY_RULES = dict.fromkeys(("deflect", "multi_play", "number_finish", "big_table"), True)


def games() -> Iterator[Record]:
    yield played_out("color-clash", "daily-2026-12-24", hand_size=5)
    yield played_out("last-card", seats=2, hand_size=5, target=30, stacking="same")
    yield played_out("clapout", seats=6, hand_size=5, **HOUSE_RULES)
    yield played_out("clapout", seats=8, hand_size=5, teams=True, stacking="any", **FAMILY_RULES)
    yield played_out("last-card", seats=3, hand_size=5, play_on=True, **FAMILY_RULES)
    short = played_out("last-card", seats=3, must_play=True)._replace(moves=())
    yield short._replace(
        players=(Player("Zoë", cards=3), Player("অনু"), Player(bot="sly")),
        start=StackedDeck(2, (Card("W+4"), Card("R7"), Card("Bskip"))),
    )
    yield position("clapout", "R1 W / B2 G1 / Y3", "R4", "0 play R1", "1 catch 0", "1 timeout")
    yield position(
        "color-clash",
        "W+4 R7 / B+2 G0 / Y3 Yrev",
        "R4",
        *("0 call", "0 play W+4", "0 name B", "1 challenge", "2 leave", "stop"),
        **HOUSE_RULES,
    )
