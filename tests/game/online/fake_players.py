"""People who play whatever their screen allows, quickly."""

from game import Move
from game.moves import DEAL
from game.online.commands import Play
from game.sensible import sensible_move


def next_moves(view, rng):
    """Return what the person with this view would do now, if anything."""
    seat = view.seat
    if seat is None or seat in view.left or view.awaiting == "over":
        return ()
    if view.awaiting == "deal":
        return (DEAL,)
    if view.at_risk and rng.random() < (0.9 if seat in view.at_risk else 0.05):
        return (Move(seat, "clap"),)
    if not view.legal:
        return ()
    move = sensible_move(view.legal, view.hand, view.after(seat))
    return (Move(seat, "call"), move) if view.may_call and move.card else (move,)


def play_once(tab):
    """Let one of the people at a tab act, and tell whether any did."""
    scene = tab.scene if tab.awake and not tab.status.ending else None
    seats = [seat for seat in tab.status.own_seats if scene and not scene.players[seat].bot]
    wishes = (next_moves(tab.scene_of(seat).view, tab.network.rng) for seat in seats)
    moves = next(filter(None, wishes), ())
    if moves or (scene and scene.pause == "idle"):
        tab.do(Play(moves))
    return bool(moves)


def play(network, condition, pause=150, tabs=None):
    """Let everyone, or only these, play until the condition holds."""
    for _ in range(5000):
        if condition():
            return
        for tab in list(tabs or network.tabs):
            play_once(tab)
        network.wait(pause)
    raise AssertionError("the game never got there")


def play_decisions(network, tab, decisions):
    goal = tab.view.decision + decisions
    play(network, lambda: tab.view.decision >= goal)


def play_out(network, tabs):
    play(network, lambda: all(tab.status.phase == "over" for tab in tabs))
