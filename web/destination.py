"""Where a link leads, from as much of its fragment as a chat app has left."""

from typing import Literal

from game.chat import as_sent

Destination = Literal["join", "replay", "daily", "first-game", "trouble"]

# A link cut off after one letter still leads to the message that says so.
_STARTS: dict[str, Destination] = {
    "j": "join",
    "r": "replay",
    "daily": "daily",
    "first-game": "first-game",
    "trouble": "trouble",
}
_ENOUGH = 100


def destination(fragment: str) -> Destination | None:
    """The part of the page that a fragment, without its `#`, asks for."""
    start = as_sent(fragment[:_ENOUGH]).lower()
    return next((place for mark, place in _STARTS.items() if start.startswith(mark)), None)
