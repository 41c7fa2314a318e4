"""Finished games, and storage in memory to keep them in."""

import json
from random import Random

from game.match import Match
from game.moves import DEAL
from game.rules import PRESETS


def play_out(match, seed="0"):
    """Finish a match with a card whenever one fits, chosen by chance, and give its record."""
    rng = Random(seed)
    while match.awaiting != "over":
        if match.turn is not None and match.view(match.turn).may_call:
            match.push(f"{match.turn} call")
        legal = match.legal_moves(match.turn) if match.turn is not None else [DEAL]
        match.push(rng.choice([move for move in legal if move.card] or legal))
    return match.record


def played_out(preset="clapout", seed="0", seats=4, **options):
    return play_out(Match.new(PRESETS[preset].rules._replace(**options), seats, seed), seed)


class Memory:
    """As `web.storage.store`, with room for `quota` characters."""

    def __init__(self, texts=(), quota=10**9):
        self.texts, self.quota = dict(texts), quota

    def text(self, key):
        return self.texts.get(key)

    def read(self, key):
        stored = json.loads(self.texts.get(key, "{}"))
        return stored["value"] if stored.get("format") == 1 else None

    def write(self, key, value):
        texts = self.texts | {key: json.dumps({"format": 1, "value": value})}
        if fits := sum(map(len, texts.values())) <= self.quota:
            self.texts = texts
        return fits

    def remove(self, key):
        self.texts.pop(key, None)

    def keys(self, start):
        return sorted(key for key in self.texts if key.startswith(start))
