"""Where a link leads, from as much of its fragment as a chat app has left."""

import re
from typing import Literal

from game.formats.pasted_links import as_sent

Destination = Literal[
    "join", "replay", "our-rules", "puzzle", "puzzles", "daily", "ladder", "first-game", "trouble"
]

_WHOLE: tuple[Destination, ...] = ("puzzles", "daily", "ladder", "first-game", "trouble")
_WITH_A_CODE: tuple[Destination, ...] = ("join", "replay", "our-rules", "puzzle")
_WORD = re.compile(r"[^\W_]+(-[^\W_]+)*")
_ENOUGH = 100


def destination(fragment: str) -> Destination | None:
    """The part of the page that a fragment, without its `#`, asks for."""
    if not (word := _WORD.match(as_sent(fragment[:_ENOUGH]).lower())):
        return None
    # A link cut off after one letter still leads to the message that says so.
    targets = [target for target in _WITH_A_CODE if target.startswith(word[0])]
    targets += [target for target in _WHOLE if word[0].startswith(target)]
    return next(iter(targets), None)
