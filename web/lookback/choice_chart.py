"""History's chart of how often the owner's choices matched the strongest bot's, game by game."""

from collections.abc import Mapping, Sequence

from web.browser.dom import Element, el, fill, update
from web.browser.scope import Scope
from web.browser.timing import sliced
from web.i18n.words import listing, say
from web.lookback import finished_games, outcomes
from web.lookback.choices import review
from web.lookback.outcomes import Outcome
from web.storage import store
from web.storage.history_store import GAMES, winners_of

_BARS = 20
_RECENT = 10


def panel(scope: Scope, games: Mapping[str, Outcome]) -> Element | None:
    """Games whose choices have not been weighed yet are weighed now, and their bars then appear."""
    kept = set(outcomes.labels(store, GAMES))
    own = [
        (label, each)
        for label, each in games.items()
        if each.counted and (each.choices or (each.choices is None and label in kept))
    ]
    if not (shown := dict(own[-_BARS:])):
        return None
    bars, words = el("div.choice-bars", role="img"), el("p.trend")

    def draw() -> None:
        weighed = [each for each in shown.values() if each.choices]
        shares = [_share([each]) for each in weighed]
        fill(bars, *map(_bar, shares))
        update(bars, aria_label=say("history.chart", shares=listing(map(str, shares))))
        is_waiting = any(each.choices is None for each in shown.values())
        fill(words, *([say("history.weighing")] if is_waiting else _trend(weighed)))

    async def weigh() -> None:
        for label, outcome in reversed([*shown.items()]):
            if outcome.choices is None:
                shown[label] = await _weighed(label, outcome)
                draw()

    draw()
    scope.spawn(weigh())
    return el("section.panel.getting-better", el("h2", say("history.better")), words, bars)


async def _weighed(label: str, outcome: Outcome) -> Outcome:
    game = finished_games.read(store, GAMES + label)
    if not game or outcome.seat is None or not winners_of(game.record):
        return outcome._replace(choices=0)
    found = await sliced(review(game.record, outcome.seat))
    outcome = outcome._replace(matched=found.matched, choices=found.choices)
    outcomes.write(store, label, outcome)
    return outcome


def _trend(games: Sequence[Outcome]) -> list[Element | str]:
    if not games:
        return [say("history.no_choices")]
    recent, earlier = games[-_RECENT:], games[:-_RECENT]
    sentences = [say("history.recent", count=len(recent))]
    if earlier:
        sentences.append(say("history.earlier", share=_share(earlier)))
    figure = el("b", say("history.share", share=_share(recent)))
    return [figure, " ", el("span.note", " ".join(sentences))]


def _share(games: Sequence[Outcome]) -> int:
    matched, choices = sum(each.matched for each in games), sum(each.choices or 0 for each in games)
    return round(100 * matched / choices)


def _bar(share: int) -> Element:
    bar = el("i")
    bar.style.cssText = f"--share:{share}%"
    return bar
