"""Making and finding elements."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from js import Object, document
from pyodide.ffi import jsnull, to_js

if TYPE_CHECKING:
    from web.browser import dom_types

    DomEvent: TypeAlias = dom_types.DomEvent
    Element: TypeAlias = dom_types.Element
    EventTarget: TypeAlias = dom_types.EventTarget
else:
    DomEvent = Element = EventTarget = Any

_Value = TypeVar("_Value")
Child: TypeAlias = Element | str | None
Attribute: TypeAlias = str | float | bool | None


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


def optional(value: _Value) -> _Value | None:
    """JavaScript's null as None."""
    return None if value is jsnull else value


def find(selector: str, within: Element = document) -> Element:
    """The first match. If there may be none, pass it through `optional`."""
    return within.querySelector(selector)


def find_all(selector: str, within: Element = document) -> list[Element]:
    return list(within.querySelectorAll(selector))


def plain(value: object) -> Any:
    """Dicts and lists as the plain objects and arrays that browser functions take."""
    return to_js(value, dict_converter=Object.fromEntries)
