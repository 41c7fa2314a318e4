"""Every seat's hand in a replay, face up unless the timeline hides them."""

from game.cards import Card, by_rank
from web.browser.dom import Element, el, fill, update
from web.i18n.words import listing, say
from web.lookback.hand_size_chart import swatch
from web.lookback.timeline import Frame, Mark, Timeline
from web.table import card_art
from web.table.display_names import card_name, player_name


class ReplayHands:
    def __init__(self, timeline: Timeline) -> None:
        self._rows = [_Row(timeline, seat) for seat in range(len(timeline.record.players))]
        rows = (row.element for row in self._rows)
        label = say("lookback.replay.hands")
        self.element = el("ul.open-hands", *rows, role="list", aria_label=label, tabindex=0)

    def show(self, frame: Frame, mark: Mark | None) -> None:
        for seat, row in enumerate(self._rows):
            row.show(frame, mark.move.card if mark and mark.move.seat == seat else None)
        # A big table's list scrolls, and the hand that matters must be in sight.
        if (watched := mark.move.seat if mark else frame.turn) is not None:
            row_box = self._rows[watched].element.getBoundingClientRect()
            box = self.element.getBoundingClientRect()
            above, below = box.y - row_box.y, row_box.y + row_box.height - box.y - box.height
            self.element.scrollTop += max(below, 0) - max(above, 0)


class _Row:
    """One seat. Its cards are drawn again only when they change."""

    def __init__(self, timeline: Timeline, seat: int) -> None:
        self._seat, self._rules, self._hidden = seat, timeline.record.rules, timeline.hidden
        self._drawn: object = None
        players = timeline.record.players
        self._count, self._cards = el("span.note"), el("div.laid-out", role="img")
        self._turn = el("span.visually-hidden", say("lookback.replay.to_play"))
        name = el("bdi", player_name(players, seat))
        team = card_art.team_mark(self._rules, seat, len(players))
        self.element: Element = el(
            "li",
            el("div.face", card_art.seat_avatar(players, seat), team, swatch(seat)),
            el("div.whose", name, " ", self._count, " ", self._turn),
            self._cards,
        )

    def show(self, frame: Frame, better: Card | None) -> None:
        seat, game = self._seat, self._rules.preset
        update(self.element, data_turn=frame.turn == seat)
        self._turn.hidden = frame.turn != seat
        size, score = frame.sizes[seat], frame.scores[seat]
        place = frame.out.index(seat) + 1 if seat in frame.out else None
        if self._drawn == (drawn := (frame.hands[seat], size, score, better, place)):
            return
        self._drawn = drawn
        count = say("table.out.place", number=place) if place else say("table.cards", count=size)
        points = "\n" + say("table.points", count=score) if self._rules.target else ""
        self._count.textContent = count + points
        hand = sorted(frame.hands[seat], key=by_rank)
        pictures = [card_art.card(game, face) for face in ([None] * size if self._hidden else hand)]
        if better in hand:
            pictures[hand.index(better)].classList.add("better")
        fill(self._cards, *pictures)
        names = listing(card_name(game, face) for face in hand)
        update(self._cards, aria_label=names or None, aria_hidden=not names)
