"""When a bot says something. It goes by events alone, so a line gives no card away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.events import Event
from game.table.messages import Scene
from game.view import View
from web.table.seat_faces import faces_of

QUIET_EVENTS = 30
"""After a line, so many things must happen before the next."""
_SPEAKS_LIKE = {"sensible": "smart"}


class BotLine(NamedTuple):
    """Who speaks, and the key of their sentence."""

    seat: int
    key: str


class BotLines:
    """Chooses the lines of one table, and never the same one twice."""

    def __init__(self) -> None:
        self._said: set[str] = set()
        self._quiet_for = 0
        self._seen: View | None = None

    def follow(self, scene: Scene) -> BotLine | None:
        """The line, if any, for what has happened since the last scene."""
        view, earlier = scene.view, self._seen
        self._seen = view
        if earlier is None and view.decision:
            return None  # The game is being picked up again, and its events are old.
        news = view.news_since(earlier)
        self._quiet_for -= len(news)
        # A line must not draw the eye from a Catch button.
        if self._quiet_for > 0 or view.at_risk or view.turn is None:
            return None
        line = next((each for each in _fitting(scene, news) if each.key not in self._said), None)
        if line:
            self._said.add(line.key)
            self._quiet_for = QUIET_EVENTS
        return line


def _fitting(scene: Scene, news: Sequence[Event]) -> Iterator[BotLine]:
    view, players = scene.view, scene.players
    # A bot that plays for a person keeps quiet, and a partner's line would cover their cards.
    voices = {
        seat: _SPEAKS_LIKE.get(bot, bot)
        for seat in view.playing
        if (bot := players[seat].bot) and not players[seat].face and seat != view.partner
    }
    if not voices:
        return
    anyone = list(voices)[view.top.rank % len(voices)]
    for event in news:
        match event:
            case Event(kind="dealt", amount=amount) if amount:
                yield BotLine(anyone, f"bot_lines.hello.{faces_of(players)[anyone]}")
            case Event(kind="drew", seat=int(seat), cause="debt") if seat in voices:
                yield BotLine(seat, f"bot_lines.hit.{voices[seat]}")
            case Event(kind="debt", seat=int(seat)) if seat in voices:
                yield BotLine(seat, f"bot_lines.attack.{voices[seat]}")
            case Event(kind="one_left", seat=int(seat)) if not players[seat].bot:
                yield BotLine(anyone, f"bot_lines.cheer.{voices[anyone]}")
