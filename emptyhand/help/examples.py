"""Help's examples, as positions and moves."""

from typing import Any

from game.match import Match
from game.players import Player
from game.record import Record, as_record
from game.rules import MAX_SEATS, PRESETS

BOTS = ("rocket", "nana", "sly", "chaos")
"""Who sits where. An example seats the first three at least."""


def _play(
    game: str, top: str, hands: str, moves: str = "", draw: str = "", **rules: object
) -> Match:
    """Slashes part the hands, and commas the moves. Rocket is on turn."""
    held = [hand.split() for hand in hands.split("/")]
    held += [["Y8", "G8"]] * (3 - len(held))
    position = {
        "hands": held,
        "discard": [top],
        "draw": f"{draw} Y0 G0 B0 R0 Y1 G1 B1 Y9 G9 B9".split(),
    }
    record = {"format": 1, "preset": game, "rules": rules, "seats": len(held), "seed": "help"}
    made = moves.split(",") if moves else []
    return Match(as_record(record | {"position": position, "moves": made}))


def _deal(*players: Player, **rules: Any) -> Match:
    return Match(Record(PRESETS["last-card"].rules._replace(**rules), players, "help"))


DEALS = {
    "big_table": _deal(*[Player()] * MAX_SEATS, big_table=True),
    "head_start": _deal(Player(cards=3), Player(cards=5), Player()),
}
"""Games that are drawn as they are dealt."""

LAST_CARDS = [_play("last-card", "R5", card, number_finish=True) for card in ("R2", "Rskip", "W")]
"""Hands of one card, each of which matches the top card."""

FITS = {game: _play(game, "R7", "R2 B7 W G3") for game in PRESETS}
"""A hand to hold against the top card."""

SCORING = _play("clapout", "R5", "R3 / B7 W+4 / Gskip Y2 / W", "0 play R3")

STORIES = {
    "stack": _play("color-clash", "R5", "R+2 B3 B4 / B+2 G3 G4", "0 play R+2, 1 play B+2, 2 draw"),
    "stack_four": _play(
        "color-clash", "R5", "R+2 B3 B4 / W+4 G3 G4", "0 play R+2, 1 play W+4, 1 name G, 2 draw"
    ),
    "call": _play("color-clash", "G5", "G2 B3", "0 call, 0 play G2"),
    "no_call": _play("color-clash", "G5", "G2 B3", "0 play G2"),
    "skip": _play("last-card", "B5", "Bskip R3 R4 / G3 / B2 G4 G5", "0 play Bskip, 2 play B2"),
    "two": _play("last-card", "G5", "G+2 R3 R4", "0 play G+2"),
    "kindle": _play("clapout", "G4", "R4 B2 B3", "0 play R4"),
    "douse": _play("clapout", "R8", "B8 G2 G3 / B2 G4", "0 play B8, 1 play B2"),
    "fizzle": _play("clapout", "G4", "Y4 B2 B3", "0 play Y4"),
    "neutral": _play("clapout", "B2", "G2 R3 R4", "0 play G2"),
    "surge": _play(
        "clapout",
        "R3",
        "R4 B2 B3 / R6 G2 G3 / R1 R8 B4 B5",
        "0 play R4, 1 play R6, 2 play R1, 2 play R8",
    ),
    "clap": _play("clapout", "B5", "B2 R3", "0 play B2, 0 clap"),
    "caught": _play("clapout", "B5", "B2 R3", "0 play B2, 2 clap"),
    "stacking": _play(
        "last-card",
        "R5",
        "R+2 B3 B4 / B+2 G3 G4",
        "0 play R+2, 1 play B+2, 2 draw",
        stacking="same",
    ),
    "challenge": _play(
        "last-card", "R5", "W+4 R3 B4", "0 play W+4, 0 name B, 1 challenge", challenge=True
    ),
    "jump_in": _play(
        "last-card", "G5", "G3 B3 B4 / R2 / G3 R3 R4", "0 play G3, 2 play G3", jump_in=True
    ),
    "seven_zero": _play("last-card", "B5", "B7 R3 R4", "0 play B7, 0 swap 2", seven_zero=True),
    "must_play": _play("last-card", "R5", "B3 G4", "0 draw, 0 play R2", "R2", must_play=True),
    "draw_to_match": _play(
        "last-card", "R5", "B3 G4", "0 draw, 0 play R2", "B2 G2 R2", draw_to_match=True
    ),
    "stack_any": _play(
        "last-card",
        "R5",
        "W+4 B3 B4 / B+2 G3 G4",
        "0 play W+4, 0 name G, 1 play B+2, 2 draw",
        stacking="any",
    ),
    "deflect": _play(
        "last-card", "R5", "R+2 B3 B4 / Rrev G3 G4", "0 play R+2, 1 play Rrev, 0 draw", deflect=True
    ),
    "multi_play": _play(
        "last-card", "R5", "R6 B6 G6 B3 B4", "0 play R6, 0 play B6, 0 play G6", multi_play=True
    ),
    "teams": _play("last-card", "R5", "R2 / B3 / G4 G5 / B6", "0 play R2", teams=True),
    "play_on": _play(
        "last-card", "R5", "R2 / R3 / G4 G5 / B4 B5", "0 play R2, 1 play R3", play_on=True
    ),
    "round_minutes": _play("last-card", "R5", "R9 B1 B2 / W", "0 play R9, stop", round_minutes=3),
    "wilds": _play("last-card", "Y3", "W", "0 play W"),
    "attack": _play("last-card", "R5", "R+2 B3 B4 / R2", "0 play R+2"),
    "steer": _play("last-card", "R5", "B5 B2 B3 / R2 R3", "0 play B5, 1 draw"),
    "reverse": _play("last-card", "G5", "Grev B3 B4 / R2 R3 / G2", "0 play Grev, 2 play G2"),
    "four": _play("last-card", "R5", "W+4 R3 B4", "0 play W+4, 0 name B"),
}
"""Games that are drawn move by move."""
