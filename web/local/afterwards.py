"""The way from a local game's `Results` to its replay, or to the daily deal's result."""

from game.record import Record
from web import assets, screen
from web.dom import Element
from web.local.dice import day_number
from web.scope import Scope
from web.words import say


def links(scope: Scope, record: Record, *, counts: bool) -> list[Element]:
    def link(label: str, *, share: bool) -> Element:
        return scope.button(label, lambda: scope.spawn(_open(scope, record, share=share)), "link")

    watch = link(say("lookback.watch"), share=False)
    if day_number(record.seed) is None or not counts:
        return [watch]
    return [link(say("lookback.daily.share"), share=True), watch]


async def _open(scope: Scope, record: Record, *, share: bool) -> None:
    try:
        await assets.load("lookback")
    except assets.Unavailable:
        screen.toast(say("trouble.unavailable"))
        return
    from web.lookback import replay, today

    if share:
        today.share(scope, record)
    else:
        await replay.show(record)
