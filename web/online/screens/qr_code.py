"""A link as a QR code."""

import re
from typing import Any

from web.browser import assets
from web.browser.dom import Element, fill, plain, svg, update
from web.browser.scope import Scope
from web.i18n.words import say

_QUIET_ZONE = 3
_DARK_RUN = re.compile("1+")


class QrCode:
    """A white square, blank until it is shown a link."""

    def __init__(self, scope: Scope) -> None:
        self.element: Element = svg("svg.qr", role="img", aria_label=say("online.link.qr"))
        self._drawing, self._link = Scope(scope), ""

    def show(self, link: str) -> None:
        if link == self._link:
            return
        self._link = link
        self._drawing.clear()
        fill(self.element)
        if link:
            self._drawing.spawn(self._draw())

    async def _draw(self) -> None:
        # It has been here since the table opened.
        libraries: Any = await assets.script("web/online/libraries.js")
        code = libraries.encodeQr(self._link, plain({"border": _QUIET_ZONE}))
        strokes = (
            f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
            for y, row in enumerate(code.data.to_py())
            for run in _DARK_RUN.finditer("".join("1" if dark else "0" for dark in row))
        )
        update(self.element, viewBox=f"0 0 {code.size} {code.size}")
        fill(self.element, svg("path", d="".join(strokes)))
