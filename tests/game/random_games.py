"""Random games under random options."""

from random import Random

from hypothesis import strategies as st

from game import Match, Move, Record, Rules
from game.cards import CARDS, SUITS
from game.moves import DEAL, STOP
from game.record import default_players
from game.rules import CHOICES, MAX_DEALT, OPTIONS, PRESETS, TEAM_SEATS

FLAGS = [option for option in OPTIONS if Rules.__annotations__[option] is bool]


@st.composite
def matches(draw):
    """A freshly dealt match, and a source of chance for its players."""
    preset = draw(st.sampled_from(sorted(PRESETS)))
    options = {option: draw(st.sampled_from(values)) for option, values in CHOICES.items()}
    options |= {flag: draw(st.booleans()) for flag in FLAGS}
    options["teams"] = draw(st.sampled_from([False, False, True]))
    options["target"] = draw(st.sampled_from([0, 0, 150]))
    options["remove_after"] = draw(st.sampled_from([0, 2, 5]))
    rules = Rules.of(preset, **options)
    most = min(rules.max_seats, MAX_DEALT // rules.hand_size)
    counts = [seats for seats in range(2, most + 1) if seats in TEAM_SEATS or not rules.teams]
    players = default_players(rules, draw(st.sampled_from(counts)))
    if cards := draw(st.sampled_from([None, None, 3, 5])):
        players = (players[0]._replace(cards=cards), *players[1:])
    match = Match(Record(rules, players, draw(st.text(max_size=8))))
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
    if match.is_stalled or 0.5 < roll < 0.502:
        return STOP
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
            *(Move(seat, "swap", target=target) for target in range(min(seats + 1, 10))),
            *(Move(seat, verb) for verb in ("draw", "pass", "challenge")),
        )
    ]
