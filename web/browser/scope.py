"""Scopes, which release every Python callback given to the browser, and catch its exceptions."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeAlias, TypeVar

from js import window
from pyodide.ffi import create_proxy

from web.browser.dom import Attribute, Child, DomEvent, Element, EventTarget, el, plain
from web.browser.timing import milliseconds

Action: TypeAlias = Callable[[], object]

_Item = TypeVar("_Item")
_crash_handlers: list[Callable[[Exception], None]] = []


def on_crash(handler: Callable[[Exception], None]) -> None:
    """Name the one function that hears of exceptions which escape a callback."""
    _crash_handlers[:] = [handler]


def _guarded(function: Callable[..., object], *arguments: object) -> None:
    try:
        function(*arguments)
    except Exception as error:
        if not _crash_handlers:
            raise
        _crash_handlers[0](error)


class Scope:
    """Owns listeners, timers, tasks and child scopes, and lets go of them all when closed."""

    def __init__(self, parent: "Scope | None" = None) -> None:
        self._cleanups: dict[object, Action] = {}
        self._parent = parent
        if parent is not None:
            parent._cleanups[self] = self.close

    def defer(self, cleanup: Action) -> None:
        """Run `cleanup` when the scope is cleared or closed, latest first."""
        self._cleanups[object()] = cleanup

    def add_to(self, items: list[_Item], item: _Item) -> None:
        """Have `item` in a list while the scope lasts."""
        items.append(item)
        self.defer(lambda: items.remove(item))

    def clear(self) -> None:
        """Release all that the scope holds. It can be used again."""
        while self._cleanups:
            _guarded(self._cleanups.popitem()[1])

    def close(self) -> None:
        """Release all that the scope holds, for good. Closing twice is harmless."""
        if self._parent is not None:
            self._parent._cleanups.pop(self, None)
        self.clear()

    def callback(self, function: Callable[..., object]) -> Any:
        """`function` as JavaScript may keep and call it, until the scope closes."""
        proxy = create_proxy(partial(_guarded, function))
        self.defer(proxy.destroy)
        return proxy

    def on(
        self, target: EventTarget, kind: str, handler: Callable[[DomEvent], object], **options: bool
    ) -> None:
        """Listen to an event. `options` are those of `addEventListener`."""
        listener, flags = self.callback(handler), plain(options) if options else False
        target.addEventListener(kind, listener, flags)
        self.defer(lambda: target.removeEventListener(kind, listener, flags))

    def button(
        self, label: Child, action: Action, kind: str = "button", **attributes: Attribute
    ) -> Element:
        """A button with the classes in `kind`, such as "button.primary"."""
        button = el(f"button.{kind}", label, type="button", **attributes)
        self.on(button, "click", lambda _: action())
        return button

    def icon_button(self, icon: str, label: str, action: Action) -> Element:
        return self.button(
            None, action, "button.icon", data_icon=icon, aria_label=label, title=label
        )

    def after(self, seconds: float, action: Action) -> "Scope":
        """Run `action` once, later. Close the result to call it off."""
        timer = Scope(self)

        def fire() -> None:
            timer.close()
            action()

        handle = window.setTimeout(timer.callback(fire), seconds * 1000)
        timer.defer(lambda: window.clearTimeout(handle))
        return timer

    def at(self, deadline: float | None, action: Action) -> None:
        """Run `action` once `milliseconds` has reached a host's deadline, if there is one."""
        if deadline is not None:
            # Timers count whole milliseconds, and one that came early would find nothing due.
            self.after((max(0, deadline - milliseconds()) + 1) / 1000, action)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run a coroutine, which is cancelled if the scope closes first."""
        task = asyncio.ensure_future(work)
        self._cleanups[task] = task.cancel

        def finish(_: object) -> None:
            self._cleanups.pop(task, None)
            if not task.cancelled():
                _guarded(task.result)

        task.add_done_callback(finish)
