"""How one Python object tells others of a change."""

from collections.abc import Callable
from typing import Generic, ParamSpec

from web.browser.scope import Scope

Arguments = ParamSpec("Arguments")


class Observers(Generic[Arguments]):
    def __init__(self) -> None:
        self._watchers: list[Callable[Arguments, object]] = []

    def watch(self, scope: Scope, watcher: Callable[Arguments, object]) -> None:
        """Call `watcher` on each `notify`, for as long as `scope` lasts."""
        self._watchers.append(watcher)
        scope.defer(lambda: self._watchers.remove(watcher))

    def notify(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        for watcher in list(self._watchers):
            if watcher in self._watchers:  # An earlier one may have closed its scope.
                watcher(*args, **kwargs)
