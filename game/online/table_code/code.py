"""The table code, and how often one device may try one."""

import unicodedata
from collections.abc import Sequence
from typing import Literal

ALPHABET = "CDFHJKMNPRTWXY3479"
"""No character has a look-alike, and without vowels no code spells a word."""
LENGTH = 8
TRIES = 5
TRIES_LAST = 120
"""Seconds."""


class CodeError(ValueError):
    """What was typed cannot be a code. `character` is the first that no code has."""

    def __init__(self, reason: Literal["length", "character"], character: str = "") -> None:
        super().__init__(reason)
        self.reason, self.character = reason, character


def code_from(secret: str) -> str:
    """Return the code that a secret in hex stands for."""
    number, base = int(secret, 16), len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(LENGTH))


def read_code(typed: str) -> str:
    """Read a code in any case, with any spaces and punctuation. Raises `CodeError`."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    # A Bengali keyboard has digits of its own.
    code = "".join(str(unicodedata.decimal(char, char)) for char in plain if char.isalnum())
    for char in code:
        if char not in ALPHABET:
            raise CodeError("character", char)
    if len(code) != LENGTH:
        raise CodeError("length")
    return code


def recent_misses(times: Sequence[object], now: float) -> list[float]:
    """Return those of the stored times of wrong codes, in seconds, that still count as tries."""
    return [time for time in times if isinstance(time, float) and 0 <= now - time < TRIES_LAST]
