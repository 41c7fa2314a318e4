"""The way from any screen to any other. `main.py` says where each route leads."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, TypeAlias

from game.record import Record
from web.browser import assets, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element
from web.browser.scope import Scope
from web.i18n.words import say
from web.storage.saved_game import SavedGame

Route: TypeAlias = (
    tuple[Literal["continue", "saved", "settings", "history", "join", "daily-puzzle"]]
    | tuple[Literal["daily", "ladder", "puzzles", "first-game", "trouble", "transfer"]]
    | tuple[Literal["deal", "open", "our-rules", "seat-help"], Element]
    | tuple[Literal["puzzle-link"], str]
    | tuple[Literal["resume"], str, SavedGame]
    | tuple[Literal["host", "join-link", "replay-link", "rules-link", "stage"], str]
    | tuple[Literal["replay", "received-replay", "play-on"], Record]
    | tuple[Literal["review"], Element, Record, Sequence[int]]
    | tuple[Literal["progress-file"], object]
    | tuple[Literal["help"], Scope, str, Dialog]
)

opener: Callable[[Route], Awaitable[None]]


async def follow(route: Route) -> None:
    """Open what `route` names, or tell the player that it could not be downloaded."""
    try:
        await opener(route)  # noqa: F821
    except assets.Unavailable:
        screen.toast(say("trouble.unavailable"))


def go(scope: Scope, route: Route) -> None:
    """Follow a route, unless `scope` closes first."""
    scope.spawn(follow(route))
