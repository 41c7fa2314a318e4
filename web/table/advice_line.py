"""One line for the player: a coach's or a hint's, with its arrow, or why a move will not do."""

from web.browser.dom import Child, Element, el, fill, update
from web.browser.scope import Scope
from web.table.term_pictures import with_pictures

_OBJECTION_SECONDS = 4.5


class AdviceLine:
    """A line that stays until it is withdrawn, and objections that cover it for a while."""

    def __init__(self, scope: Scope) -> None:
        self.element = el("div.advice", aria_live="polite")
        self._objection = Scope(scope)
        self.standing: Child = None
        self._pointed: Element | None = None

    def advise(self, line: Child) -> None:
        """Show `line` until other advice comes; with None, show nothing."""
        if line != self.standing:
            self.standing = line
            self._objection.clear()
            self._write(line)

    def object(self, text: str) -> None:
        self._objection.clear()
        self._write(text)
        self._objection.defer(lambda: self._write(self.standing))
        self._objection.after(_OBJECTION_SECONDS, self.drop_objection)

    def drop_objection(self) -> None:
        self._objection.clear()

    def point_at(self, control: Element | None) -> None:
        """Put the arrow over a card or a button; with None, put it away."""
        if control is not self._pointed:
            if self._pointed is not None:
                update(self._pointed, data_pointed=False)
            if control is not None:
                update(control, data_pointed=True)
            self._pointed = control

    def _write(self, line: Child) -> None:
        parts = with_pictures(line) if isinstance(line, str) else [line]
        fill(self.element, None if line is None else el("p", *parts))
