"""Print the strongest bot's move at the end of a record, and its reason."""

from argparse import Namespace

from game.bots.bot import finish
from game.bots.wording import REASONS
from game.cli.files import ExitError, checked_steps, read_record

_NO_TURN = 1


def run(arguments: Namespace) -> None:
    """Run the command."""
    from game.bots.strongest import hint

    *_, match = checked_steps(read_record(arguments.file))
    if match.turn is None:
        ended = "game" if match.awaiting == "over" else "round"
        raise ExitError(f"There is no move to hint at: the {ended} is over.", _NO_TURN)
    view = match.view(match.turn)
    move, reason = finish(hint(view))
    reasons = [reason, "call_first"] if move.card and view.may_call else [reason]
    print(move)
    print(*(REASONS[key] for key in reasons))
