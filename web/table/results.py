"""`Results`: who has won, and the way on. The part `results` adds the podium and the awards."""

from contextlib import suppress

from game.table.messages import Scene
from web.browser import assets
from web.browser.dialog import Dialog
from web.browser.dom import Child, Element, el, fill, find
from web.browser.scope import Scope
from web.i18n.words import say
from web.table.display_names import is_you, player_name, you_first
from web.table.event_sentences import tell
from web.table.headline import headline

_POINTS_FLY_AFTER = 1.7
"""Seconds, by which the podium has risen and stands still."""


async def fetch_ahead() -> None:
    """Download the podium during the game, so that its end waits for nothing."""
    with suppress(assets.Unavailable):
        await assets.load("results")


class Results(Dialog):
    def __init__(self, parent: Scope) -> None:
        super().__init__(parent, say("table.results.title"), "modal.results", escapable=False)
        self._places, self._blocks = el("div.places"), el("div.blocks")

    def open(self, scene: Scene, *additions: Element) -> None:
        """Of the `additions`, each `section` goes beside the awards, and the rest at the foot."""
        view, winner = scene.view, scene.view.winner
        assert winner is not None
        winners = you_first(scene.players, view.team(winner))
        # Reading starts at the winner, and a key still held from the last card presses nothing.
        title = el("h3", *_title(scene, winners), tabindex=-1, autofocus=True)
        why = (el("p", tell(event, scene)) for event in view.history if event.kind == "stopped")
        fill(self._blocks, *(each for each in additions if each.localName == "section"))
        body = el(
            "div.result-body",
            el("header", title, *why, data_pair=len(winners) > 1),
            self._places,
            self._blocks,
            tabindex=0,
            role="group",
            aria_labelledby=find("h2", self.element).id,
        )
        self.show(body, el("footer", *(each for each in additions if each.localName != "section")))
        self.spawn(self._fill(scene))

    async def _fill(self, scene: Scene) -> None:
        try:
            await assets.load("results")
        except assets.Unavailable:
            fill(self._places, el("p.note", say("trouble.unavailable")))
            return
        from web.table.summary import flying_points, sections

        fill(self._places, *sections.places(scene))
        if awards := sections.award_list(scene):
            self._blocks.append(awards)
        self.after(_POINTS_FLY_AFTER, lambda: flying_points.fly(self, self._places))


def _title(scene: Scene, winners: list[int]) -> list[Child]:
    you, over = is_you(scene.players, winners[0]), scene.view.awaiting == "over"
    names = (player_name(scene.players, seat) for seat in winners)
    key = title_key(you=you, pair=len(winners) > 1, over=over)
    return headline(key, *names, number=scene.view.round_number)


def title_key(*, you: bool, pair: bool, over: bool) -> str:
    """The sentence that says who has won the game, or else the round."""
    if pair:
        return f"table.results.{'you_both' if you else 'both'}_{'win' if over else 'take'}"
    if over:
        return "table.results.you_win" if you else "table.results.wins"
    return "table.results.you_take" if you else "table.results.takes"
