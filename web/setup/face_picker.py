"""Python's side of `face_picker.js`, by which a person chooses a face."""

from collections.abc import Callable, Iterable

from web.browser.dom import Element, el
from web.browser.scope import Scope


def face_picker(
    scope: Scope, chosen: str, taken: Iterable[str], choose: Callable[[str], None]
) -> Element:
    """Every face, with `chosen` marked. The rest of `taken` cannot be picked."""
    picker = el("face-picker", value=chosen, taken=" ".join(taken))
    scope.on(picker, "change", lambda _: choose(picker.value))
    return picker
