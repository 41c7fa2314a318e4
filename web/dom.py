"""Making elements, and scopes that release every Python callback given to the browser."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Self, TypeAlias

from js import Object, document, window
from pyodide.ffi import create_proxy, jsnull, to_js

Element: TypeAlias = Any
Event: TypeAlias = Any
Child: TypeAlias = Element | str | None
Attribute: TypeAlias = str | float | bool | None
Action: TypeAlias = Callable[[], object]

_crash_handlers: list[Callable[[Exception], None]] = []


def el(tag: str, /, *children: Child, **attributes: Attribute) -> Element:
    """Make an element: `el("p.note.wide", "Text", aria_hidden=True)`. Strings stay text."""
    return _build(document.createElement, tag, children, attributes)


def svg(tag: str, /, *children: Child, **attributes: Attribute) -> Element:
    """Like `el`, for SVG."""
    namespace = "http://www.w3.org/2000/svg"
    return _build(lambda name: document.createElementNS(namespace, name), tag, children, attributes)


def _build(
    create: Callable[[str], Element],
    tag: str,
    children: tuple[Child, ...],
    attributes: dict[str, Attribute],
) -> Element:
    name, *classes = tag.split(".")
    element = create(name)
    if classes:
        element.setAttribute("class", " ".join(classes))
    update(element, **attributes)
    if children:
        fill(element, *children)
    return element


def update(element: Element, /, **attributes: Attribute) -> None:
    """Set attributes. `aria_label` is `aria-label`; None removes, as does False outside ARIA."""
    for keyword, value in attributes.items():
        name = keyword.rstrip("_").replace("_", "-")
        if isinstance(value, bool) and name.startswith("aria-"):
            element.setAttribute(name, str(value).lower())
        elif value is None or value is False:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, "" if value is True else value)


def fill(element: Element, /, *children: Child) -> None:
    """Replace an element's children, leaving out each None."""
    element.replaceChildren(*(child for child in children if child is not None))


def optional(value: Any) -> Any:
    """JavaScript's null as None."""
    return None if value is jsnull else value


def find(selector: str, within: Element = document) -> Element:
    """The first match, or None."""
    return optional(within.querySelector(selector))


def find_all(selector: str, within: Element = document) -> list[Element]:
    return list(within.querySelectorAll(selector))


def plain(value: object) -> Any:
    """Dicts and lists as the plain objects and arrays that browser functions take."""
    return to_js(value, dict_converter=Object.fromEntries)


def send(name: str) -> None:
    """Tell whoever listens on the document, `home.js` included."""
    document.dispatchEvent(window.Event.new(name))


def milliseconds() -> float:
    """The time as hosts are told it, on a clock that never goes back."""
    return float(window.performance.now())


def now() -> float:
    """The same in seconds."""
    return milliseconds() / 1000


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
        self, target: Element, kind: str, handler: Callable[[Event], object], **options: bool
    ) -> None:
        """Listen to an event. `options` are those of `addEventListener`."""
        listener, flags = self.callback(handler), plain(options)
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


class Dialog(Scope):
    """A modal dialog named by its title. It is the scope of its own controls."""

    def __init__(
        self, parent: Scope, title: str, kind: str = "sheet", *, escapable: bool = True
    ) -> None:
        super().__init__(parent)
        name = f"dialog-{id(self)}"
        self.element = el(f"dialog.{kind}", el("h2", title, id=name), aria_labelledby=name)
        self._escapable = escapable

    def show(self, *children: Child) -> Self:
        """Open with `children` under the title. Focus returns where it was on closing."""
        self.element.append(*(child for child in children if child is not None))
        self.defer(self._hide)
        document.body.append(self.element)
        self.element.showModal()
        if self._escapable:
            # "close" waits for the next frame, and a second Escape sends no "cancel".
            self.on(self.element, "cancel", lambda _: self.close())
            self.on(self.element, "close", lambda _: self.close())
        else:
            # Browsers let a second Escape through, whatever the page says.
            self.on(self.element, "cancel", lambda event: event.preventDefault())
            self.on(self.element, "close", lambda _: self.element.showModal())
        send("dialogs")
        return self

    def _hide(self) -> None:
        self.element.close()
        self.element.remove()
        # What had the focus before may be gone by now.
        if document.activeElement == document.body and (main := find("main:not([hidden])")):
            main.focus()
        send("dialogs")
