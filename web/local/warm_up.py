"""Deals a game that nobody sees, so that the first real one is quick.

A browser compiles the interpreter's code, and loads each font and drawing, on first use.
"""

from collections.abc import Generator
from random import Random

from js import document

from game.players import Player
from game.record import Record
from game.rules import Rules
from game.table.host import Host
from game.table.local import LocalTable
from web.browser import screen
from web.browser.dom import el
from web.browser.scope import Scope
from web.browser.timing import sliced
from web.table.board import Board
from web.table.pending_move import PendingMove
from web.table.status_line import StatusLine


def start() -> None:
    """It works in slices, and stops as soon as the player leaves Home."""
    scope = Scope(screen.showing)
    scope.spawn(sliced(_deal_unseen(scope)))


def _deal_unseen(scope: Scope) -> Generator[None, None, None]:
    rules = Rules.of(document.documentElement.dataset.game, turn_seconds=0)
    record = Record(rules, (Player(), *[Player(bot="easy")] * 3), "0")
    record.dumps()
    scene = LocalTable(Host(record, Random(0), 0, {}), 0).guests[0].scene(0)
    yield
    main, parts = el("main.screen.table"), Scope(scope)
    status = StatusLine(parts, lambda: None)
    board = Board(parts, main, lambda *_, **__: None, status)
    yield
    status.show(scene)
    board.show(scene, PendingMove(scene.view), ())
    yield
    # It is gone again before the next frame.
    document.body.append(main)
    board.show(scene, PendingMove(scene.view), ())
    board.layer.bump(board.hand.element)
    board.hand.way_to(board.piles.discards.element)
    main.remove()
    parts.close()
