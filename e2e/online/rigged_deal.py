"""Having a host deal a chosen position."""

from e2e.online.steps import tamper

_PROGRAM = """
from game.record import Record
from game.online.host import game_host

def rigged(record, *others, honest=game_host.Host, **options):
    chosen = Record.loads({record!r})
    return honest(chosen._replace(rules=record.rules, players=record.players), *others, **options)

game_host.Host = rigged
"""


def rig_deal(host, record):
    """From now on the host deals the cards of `record`, to its own players by its own rules."""
    tamper(host, _PROGRAM.format(record=record.dumps()))
