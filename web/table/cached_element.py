"""Elements that remember what they show, since every call into the browser costs time."""

from web.browser.dom import Attribute, Element, update

_UNSET = object()


class CachedElement:
    """An element that is only touched when something about it has changed."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._shown: dict[str, object] = {}

    def changed(self, aspect: str, value: object) -> bool:
        """Note the value of some aspect, and tell whether it is new."""
        if self._shown.get(aspect, _UNSET) == value:
            return False
        self._shown[aspect] = value
        return True

    def set(self, **attributes: Attribute) -> None:
        for name, value in attributes.items():
            if self.changed(name, value):
                update(self.element, **{name: value})

    def write(self, text: str) -> None:
        if self.changed("text", text):
            self.element.textContent = text

    def style(self, declarations: str) -> None:
        if self.changed("style", declarations):
            self.element.style.cssText = declarations
