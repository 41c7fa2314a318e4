"""A link to hand to someone: as text to copy, through the share sheet, or as a QR code."""

import re
from typing import Any

from web.browser import assets
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, plain, svg
from web.browser.scope import Scope
from web.i18n.words import say
from web.widgets import sharing

_QUIET_ZONE = 3
_DARK_RUN = re.compile("1+")


class LinkField:
    """`label` names the link. Its buttons wait until there is one."""

    def __init__(self, scope: Scope, label: str) -> None:
        self._label = label
        self._enlarged = Scope(scope)
        self._field = el("input.field", type="text", readonly=True, translate="no")
        self._actions = el(
            "fieldset.actions",
            *sharing.buttons(scope, self._field, "url"),
            scope.button(
                say("online.link.qr"), lambda: self._enlarged.spawn(self._enlarge()), data_icon="qr"
            ),
        )
        self.element = el("div.link-field", el("label.labelled", label, self._field), self._actions)
        self.show("")

    def show(self, link: str) -> None:
        if link != self._field.value:
            self._field.value = link
            self._enlarged.clear()
        self._actions.disabled = not link

    async def _enlarge(self) -> None:
        # It has been here since the table opened.
        libraries = await assets.script("web/online/libraries.js")
        dialog = Dialog(self._enlarged, self._label, "modal.scan")
        dialog.show(
            _qr_code(libraries, self._field.value),
            el("p.note", say("online.link.scan")),
            el("div.actions", dialog.button(say("trouble.close"), dialog.close)),
        )


def _qr_code(libraries: Any, text: str) -> Element:
    code = libraries.encodeQr(text, plain({"border": _QUIET_ZONE}))
    strokes = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(code.data.to_py())
        for run in _DARK_RUN.finditer("".join("1" if dark else "0" for dark in row))
    )
    return svg(
        "svg.qr",
        svg("path", d="".join(strokes)),
        viewBox=f"0 0 {code.size} {code.size}",
        role="img",
        aria_label=say("online.link.qr"),
    )
