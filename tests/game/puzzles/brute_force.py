"""Checks puzzles through the public `Match` alone, sharing no code with the solver."""

from game import Match


def after(record, move):
    return record._replace(moves=(*record.moves, move))


def has_failed(match):
    drew = any(event.kind == "drew" and event.seat == 0 for event in match.view().history)
    return drew or match.winner not in (None, 0)


def is_won(record):
    """Whether seat 0 goes out first without taking a card, whatever the others do."""
    match = Match(record)
    assert not any(event.kind == "reshuffled" for event in match.view().history)
    if has_failed(match) or match.winner == 0:
        return not has_failed(match)
    results = (is_won(after(record, move)) for move in match.legal_moves())
    return any(results) if match.turn == 0 else all(results)


def winning_moves(record):
    return [move for move in Match(record).legal_moves() if is_won(after(record, move))]


def fewest_in_pile(record):
    """The lowest that the draw pile gets in any line of play."""
    match = Match(record)
    if has_failed(match) or match.winner == 0:
        return match.view().draw_count
    return min(fewest_in_pile(after(record, move)) for move in match.legal_moves())
