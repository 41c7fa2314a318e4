"""Those who have typed the table code, for the host to let in, on whatever screen is showing."""

from game.online.table_code.code_host import Applicant
from web.browser import page_events, screen
from web.browser.dom import Element, el, fill, find, optional
from web.browser.scope import Scope
from web.i18n import language
from web.i18n.words import say
from web.online.screens.code_picture import code_picture
from web.online.table_code import CodeListener


class ApplicantList:
    """Call `place` whenever `main` has been drawn anew."""

    def __init__(self, scope: Scope, main: Element, listener: CodeListener) -> None:
        self._main, self._listener = main, listener
        self._element = el("div.applicants", aria_live="polite")
        self._rows = Scope(scope)
        listener.changed.watch(scope, self._draw)
        listener.used_up.watch(scope, lambda: screen.toast(say("online.code.changed")))
        language.watch(scope, self._draw)
        screen.dialogs_changed.watch(scope, self.place)
        scope.defer(self._element.remove)

    def place(self) -> None:
        """Put it where it can be pressed: above `Deal`, or over the table or the top dialog."""
        layer = (self._main, *screen.dialogs)[-1]
        footer = optional(find(".lobby > footer", layer))
        if not self._listener.code:
            self._element.remove()
        elif self._element.parentNode != (footer or layer):
            (footer.prepend if footer else layer.append)(self._element)

    def _draw(self) -> None:
        self._rows.clear()
        was_shown = self._element.childElementCount
        self.place()
        fill(self._element, *map(self._row, self._listener.applicants))
        if was_shown or self._listener.applicants:
            page_events.send("content-replaced")

    def _row(self, applicant: Applicant) -> Element:
        def answer(label: str, kind: str, *, admit: bool) -> Element:
            return self._rows.button(
                el("span", label), lambda: self._listener.answer(applicant, admit=admit), kind
            )

        return el(
            "div.applicant",
            el("p", say("online.code.same_picture", name=applicant.name)),
            code_picture(applicant.picture),
            el(
                "div.actions",
                answer(say("online.code.admit", name=applicant.name), "button.primary", admit=True),
                answer(say("online.code.refuse"), "button.quiet", admit=False),
            ),
        )
