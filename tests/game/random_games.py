"""Random games under random options."""

from random import Random

from hypothesis import strategies as st

from game import Match, Move, Rules
from game.cards import CARDS, SUITS
from game.moves import DEAL
from game.rules import CHOICES, PRESETS

FLAGS = ("elements", "challenge", "jump_in", "seven_zero", "must_play", "draw_to_match")


@st.composite
def matches(draw):
    """A freshly dealt match, and a source of chance for its players."""
    preset = draw(st.sampled_from(sorted(PRESETS)))
    options = {option: draw(st.sampled_from(values)) for option, values in CHOICES.items()}
    options |= {flag: draw(st.booleans()) for flag in FLAGS}
    options["target"] = draw(st.sampled_from([0, 0, 150]))
    options["remove_after"] = draw(st.sampled_from([0, 2, 5]))
    seats = draw(st.integers(2, PRESETS[preset].max_seats))
    match = Match.new(Rules.of(preset, **options), seats, draw(st.text(max_size=8)))
    return match, Random(draw(st.integers(0, 2**32)))


def random_move(match, rng):
    """Pick a legal move of any kind, with enough plays that the game ends."""
    view = match.view()
    seat = rng.choice([seat for seat in range(len(view.sizes)) if seat not in view.left])
    roll = rng.random()
    if roll < 0.004:
        return Move(seat, "leave")
    if roll < 0.1 and view.rules.last_card == "clap":
        return rng.choice([Move(seat, "clap"), Move(seat, "catch", target=view.turn or 0)])
    if view.awaiting == "deal":
        return DEAL
    if roll < 0.5 and match.view(seat).may_call:
        return Move(seat, "call")
    if roll > 0.9:
        return Move(view.turn, "timeout")
    legal = match.legal_moves()
    plays = [move for move in legal if move.card]
    return rng.choice(plays if plays and rng.random() < 0.9 else legal)


def play(match, rng, most):
    """Make up to `most` random moves, yielding before the first and after each."""
    yield
    for _ in range(most):
        if match.awaiting == "over":
            return
        match.push(random_move(match, rng))
        yield


def every_choice(seats):
    """List every play, draw, pass, name, swap and challenge that could be written down."""
    return [
        move
        for seat in range(seats)
        for move in (
            *(Move(seat, "play", card) for card in CARDS),
            *(Move(seat, "name", suit=suit) for suit in SUITS),
            *(Move(seat, "swap", target=target) for target in range(seats + 1)),
            *(Move(seat, verb) for verb in ("draw", "pass", "challenge")),
        )
    ]
