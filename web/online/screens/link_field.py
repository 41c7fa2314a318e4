"""A link to hand to someone: as a QR code, as text to copy, or through the share sheet."""

from web.browser.dom import Element, el, update
from web.browser.scope import Scope
from web.online.screens.qr_code import QrCode
from web.widgets import sharing


class LinkField:
    """`label` names the link, and `beside` stands next to its QR code, which a tap enlarges."""

    def __init__(self, scope: Scope, label: str, beside: Element | None = None) -> None:
        self._qr_code = QrCode(scope)
        self._zoom = scope.button(self._qr_code.element, self._resize, "zoom", aria_pressed=False)
        self._field = el(
            "input.field", type="text", readonly=True, translate="no", aria_label=label
        )
        self._actions = el("fieldset.actions", *sharing.buttons(scope, self._field, "url"))
        self.element = el(
            "div.link-field",
            self._zoom if beside else self._qr_code.element,
            beside,
            el("div.link-row", self._field, self._actions),
        )
        self.show("")

    def show(self, link: str) -> None:
        if link != self._field.value:
            self._field.value = link
        self._qr_code.show(link)
        self._actions.disabled = not link

    def _resize(self) -> None:
        update(self._zoom, aria_pressed=self._zoom.getAttribute("aria-pressed") == "false")
