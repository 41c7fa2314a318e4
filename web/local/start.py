"""The ways into a local game: set-up's `Deal`, a save, and `Play on from here`."""

import json
from contextlib import suppress

from game.errors import IllegalMoveError
from game.match import Match
from game.names import told_apart, typed_name
from game.players import Player
from game.record import Record, as_record
from game.rules import Rules
from game.table.local import without_removal
from web.browser import screen
from web.browser.dom import Element, find, find_all
from web.i18n.words import say
from web.local.game import LocalGame, new_seed
from web.setup.seat_help import helps_of
from web.storage.saved_game import SavedGame
from web.storage.saves import SaveSlot


def deal(setup: Element) -> None:
    """Start the game that the set-up form describes."""
    form = find("rules-form", setup)
    rules = Rules.of(form.dataset.preset, **json.loads(form.value))
    seated = [_player(seat) for seat in find_all(".seat:not([hidden])", setup)]
    names = told_apart([player.name for player in seated])
    players = tuple(player._replace(name=name) for name, player in zip(names, seated, strict=True))
    LocalGame(without_removal(Record(rules, players, new_seed())), SaveSlot())


def resume(key: str, save: SavedGame) -> None:
    """Go on with a save, or raise the engine's error if it is damaged."""
    record = as_record(save.data)
    Match(record)
    LocalGame(without_removal(_with_a_person(record)), SaveSlot(key))


def play_on(record: Record) -> None:
    """Go on from the end of a record whose moves are legal. Its result will not count."""
    record = without_removal(_with_a_person(record))
    if record.rules.jump_in and sum(not player.bot for player in record.players) > 1:
        without = record._replace(rules=record.rules._replace(jump_in=False))
        with suppress(IllegalMoveError):  # Someone has jumped in already, so the rule must stay.
            record = Match(without).record
            screen.toast(say("local.no_jump_in"))
    LocalGame(record, SaveSlot(counts=False))


def _player(seat: Element) -> Player:
    cards = int(seat.dataset.cards) if seat.dataset.cards else None
    if seat.dataset.sitter != "person":
        return Player(bot=seat.dataset.sitter, cards=cards)
    name = typed_name(find("input", seat).value)
    return Player(name, cards=cards, face=seat.dataset.face, helps=helps_of(seat))


def _with_a_person(record: Record) -> Record:
    """Give the first seat of a game among bots to whoever opened it."""
    if all(player.bot for player in record.players):
        return record._replace(players=(Player(), *record.players[1:]))
    return record
