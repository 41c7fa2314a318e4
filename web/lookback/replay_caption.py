"""What a replay says of one frame: the top card, what has just happened, and any mark."""

from game.table.messages import Scene
from web.browser.dom import Element, el, fill, update
from web.i18n.words import say
from web.lookback.timeline import Mark, Timeline
from web.play.hint import advice
from web.table import card_art
from web.table.display_names import card_name
from web.table.event_sentences import tell_from
from web.table.prompts import in_force


class Caption:
    def __init__(self, timeline: Timeline) -> None:
        self._frames, self._rules = timeline.frames, timeline.record.rules
        self._scene = Scene(timeline.end, timeline.record.players)
        self._top, self._suit = el("span", role="img"), el("span.named", role="img")
        self._words = el("div.words", role="status", tabindex=0)
        top = el("div.top", self._top, self._suit)
        label = el("span.note", say("review.top"), aria_hidden=True)
        self.element = el("div.caption", el("div.top-with-label", label, top), self._words)

    def show(self, step: int, mark: Mark | None) -> None:
        frame, game = self._frames[step], self._rules.preset
        fill(self._top, card_art.card(game, frame.top))
        update(self._top, aria_label=say("table.top_card", card=card_name(game, frame.top)))
        named = frame.suit if frame.suit != frame.top.suit else None
        fill(self._suit, named and card_art.suit_tile(game, named))
        now = self._scene.view._replace(suit=frame.suit)
        update(self._suit, hidden=not named, aria_label=in_force(now))
        update(self.element, data_marked=mark is not None)
        round_ = say("lookback.replay.round", number=frame.round_number)
        told = el("p", self._sentences(step))
        if mark:
            told.className = "visually-hidden"
            fill(self._words, told, *self._opinion(mark))
        else:
            fill(self._words, el("p.note", round_) if self._rules.target else None, told)

    def _sentences(self, step: int, most: int | None = None) -> str:
        events = [event for frame in self._frames[: step + 1] for event in frame.events]
        start = len(events) - len(self._frames[step].events)
        return " ".join(tell_from(start, events, self._scene)[:most])

    def _opinion(self, mark: Mark) -> list[Element]:
        better = advice(mark.view, self._scene.players, [mark.move])
        return [
            el("strong", say("lookback.marks.title")),
            el("p", f"{better} {say(f'reason.{mark.reason}')}"),
            el("p.note", say("lookback.marks.instead", sentence=self._sentences(mark.step + 1, 1))),
        ]
