"""Perfect play, move by move: how a puzzle is won, and how a wrong move is refuted."""

from game.events import Event
from game.legal import legal_moves
from game.moves import Move
from game.puzzles.solver import YOU, Solver, after
from game.round import Round


def winning_move(round_: Round, solver: Solver) -> Move:
    """Return a move with which seat 0 wins a round that it can win."""
    *others, last = (move for move in legal_moves(round_, YOU) if move.verb != "draw")
    return next((move for move in others if solver.wins(round_, move)), last)


def last_stand(round_: Round) -> Move:
    """Return what another seat does once it is beaten. It attacks if it can, or else plays."""
    moves = legal_moves(round_, round_.turn)
    return min(moves, key=lambda move: (not move.card, -move.card.debt if move.card else 0))


def solved_with(round_: Round, first: Move, solver: Solver) -> list[Event]:
    """Return all that happens when seat 0 makes a winning move and goes on to win."""
    round_ = round_.copy()
    round_.apply(first)
    while round_.winner is None:
        round_.apply(winning_move(round_, solver) if round_.turn == YOU else last_stand(round_))
    return round_.history


def refuting_move(round_: Round) -> Move:
    """Return the next move of a round that seat 0 cannot win.

    Seat 0 holds out for as long as it can, and the others stop it as soon as they can.
    """
    solver, moves = Solver(), legal_moves(round_, round_.turn)
    if round_.turn == YOU:
        return min(moves, key=lambda move: solver.cards_left(round_, move))
    for cards in reversed(range(len(round_.hands.cards[YOU]))):
        if stops := [move for move in moves if not solver.gets_down_to(cards, round_, move)]:
            return min(stops, key=lambda move: after(round_, move) is not None)
    raise ValueError("Seat 0 has a forced win")
