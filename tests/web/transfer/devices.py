"""Devices with progress on them, and the trip of a file from one to another."""

from game.bots.bot import finish
from game.match import Match
from game.players import Player
from game.rules import PRESETS
from tests.web.lookback.games import Memory, play_out
from web.storage.history_store import keep
from web.storage.saved_game import SavedGame
from web.transfer import exporting, importing, progress_file

RULES = PRESETS["last-card"].rules


def game(seed, *names):
    record = play_out(Match.new(RULES, 2, str(seed)), str(seed))
    return record._replace(players=tuple(map(Player, names))) if names else record


def save_of(record, moves):
    data = record._replace(moves=record.moves[:moves]).to_data()
    return SavedGame("local", "last-card", ["You", "Easy"], data)._asdict()


def device(*seeds, **values):
    store = Memory()
    for seed in seeds:
        keep(store, game(seed), 0)
    for key, value in values.items():
        store.write(key.replace("_", "-"), value)
    return store


def exported(store):
    return finish(exporting.gather(store))[0].dumps()


def bring(store, text):
    """Import a file, and give the number of entries that found no room."""
    return finish(importing.merge(store, finish(progress_file.loads(text))))
