"""The chart of cards held over a game. The slider that scrubs the replay lies on it."""

from collections.abc import Callable

from web.browser.dom import Element, el, svg, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.lookback.timeline import Timeline, outline
from web.table.display_names import player_name


def swatch(seat: int) -> Element:
    """A piece of a seat's line, for a legend."""
    line = svg("path.trace", d="M2 2H22", data_seat=seat)
    return svg("svg.swatch", line, viewBox="0 0 24 4", aria_hidden=True)


class Chart:
    """Calls `go` with the step that the slider is moved to."""

    def __init__(self, scope: Scope, timeline: Timeline, go: Callable[[int], None]) -> None:
        players, self._last = timeline.record.players, len(timeline.frames) - 1
        held = [[frame.sizes[seat] for frame in timeline.frames] for seat in range(len(players))]
        self._most = max(map(max, held))
        summary = (
            say(
                "lookback.replay.line",
                name=player_name(players, seat),
                first=sizes[0],
                most=max(sizes),
                last=sizes[-1],
            )
            for seat, sizes in enumerate(held)
        )
        title = say("lookback.replay.chart")
        self._picture = svg(
            "svg",
            *(svg("path.trace", d=outline(sizes), data_seat=s) for s, sizes in enumerate(held)),
            viewBox=f"0 {-self._most} {max(1, self._last)} {self._most}",
            preserveAspectRatio="none",
            role="img",
            aria_label=f"{title}. {' '.join(summary)}",
        )
        label = say("lookback.replay.slider")
        self._slider = el("input", type="range", min=0, max=self._last, aria_label=label)
        scope.on(self._slider, "input", lambda _: go(int(self._slider.value)))
        self._position = el("span")
        self.element = el(
            "div.chart",
            el("p.note", el("span", title), self._position, aria_hidden=True),
            el("div.scale.note", el("span", str(self._most)), el("span", "0"), aria_hidden=True),
            el("div.plot", self._picture, self._slider),
        )

    def show(self, step: int) -> None:
        position = say("lookback.replay.position", number=step, total=self._last)
        self._position.textContent = position
        self._slider.value = str(step)
        update(self._slider, aria_valuetext=position)

    def mark(self, step: int) -> None:
        self._picture.append(svg("path.marked", d=f"M{step} {-self._most}v0.001"))
