"""The ways into a local game: set-up's `Deal`, a save, and `Play on from here`."""

from contextlib import suppress

from game.errors import IllegalMoveError
from game.match import Match
from game.players import MAX_NAME, Player, clean_name
from game.record import Record, as_record
from web import options, screen
from web.dom import Element, find, find_all
from web.local.game import LocalGame, new_seed
from web.save import Save
from web.saves import Slot
from web.words import say


def deal(setup: Element) -> None:
    """Start the game that the set-up form describes."""
    rules = options.read(setup, setup.dataset.preset)
    players = [_player(seat) for seat in find_all(".seat:not([hidden])", setup)]
    LocalGame(Record(rules, _told_apart(players), new_seed()))


def resume(key: str, save: Save) -> None:
    """Go on with a save, or raise the engine's error if it is damaged."""
    record = as_record(save.data)
    Match(record)
    LocalGame(_with_a_person(record), Slot(key))


def play_on(record: Record) -> None:
    """Go on from the end of a record whose moves are legal."""
    record = _with_a_person(record)
    if record.rules.jump_in and sum(not player.bot for player in record.players) > 1:
        without = record._replace(rules=record.rules._replace(jump_in=False))
        with suppress(IllegalMoveError):  # Someone has jumped in already, so the rule must stay.
            record = Match(without).record
            screen.toast(say("local.no_jump_in"))
    LocalGame(record._replace(players=_told_apart(list(record.players))))


def _player(seat: Element) -> Player:
    if seat.dataset.sitter != "person":
        return Player(bot=seat.dataset.sitter)
    name = find("input", seat)
    return Player(clean_name(name.value) if name else "")


def _told_apart(players: list[Player]) -> tuple[Player, ...]:
    """Number namesakes, or the phone would be passed to the wrong one."""
    taken = set()
    for seat, player in enumerate(players):
        name, number = player.name, 1
        while name and name.casefold() in taken:
            number += 1
            name = f"{player.name[: MAX_NAME - 2]} {number}"
        taken.add(name.casefold())
        players[seat] = player._replace(name=name)
    return tuple(players)


def _with_a_person(record: Record) -> Record:
    """Give the first seat of a game among bots to whoever opened it."""
    if all(player.bot for player in record.players):
        return record._replace(players=(Player(), *record.players[1:]))
    return record
