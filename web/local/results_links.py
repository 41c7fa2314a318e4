"""The way from a local game's `Results` to its replay, or to the daily deal's result."""

from game.record import Record
from web.browser import assets, screen
from web.browser.dom import Element
from web.browser.scope import Scope
from web.i18n.words import say
from web.local.bot_randomness import day_number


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
    from web.lookback import daily_dialog, replay_screen

    if share:
        daily_dialog.share(scope, record)
    else:
        await replay_screen.show(record)
