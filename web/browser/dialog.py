"""Modal dialogs."""

from typing import Self

from js import document

from web.browser import page_events, screen
from web.browser.dom import Child, Element, el, find
from web.browser.scope import Action, Scope


class Dialog(Scope):
    """A modal dialog named by its title. It is the scope of its own controls.

    One that is `escapable` closes on Escape or Back, and a local game stands still under it.
    """

    def __init__(
        self, parent: Scope, title: str, kind: str = "modal", *, escapable: bool = True
    ) -> None:
        super().__init__(parent)
        name = f"dialog-{id(self)}"
        self.element = el(f"dialog.{kind}", el("h2", title, id=name), aria_labelledby=name)
        self.follows_language = False
        self._escapable = escapable

    def show(self, *children: Child) -> Self:
        """Open with `children` under the title. Focus returns where it was on closing."""
        self.element.append(*(child for child in children if child is not None))
        if self._escapable:
            screen.hold(self)
        self.defer(self._hide)
        self.add_to(screen.dialogs, self.element)
        if not self.follows_language:
            page_events.count(self, "untranslatables")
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
        _announce_change()
        return self

    def choice(self, label: Child, action: Action, kind: str = "button") -> Element:
        """A button that closes the dialog, and then acts."""

        def choose() -> None:
            self.close()
            action()

        return self.button(label, choose, kind)

    def _hide(self) -> None:
        self.element.close()
        self.element.remove()
        # What had the focus before may be gone by now.
        if document.activeElement == document.body:
            find("main").focus()
        _announce_change()


def confirm(scope: Scope, title: str, question: str, no: str, yes: str, action: Action) -> None:
    """Ask before an action that cannot be undone."""
    dialog = Dialog(scope, title, "modal.notice")
    cancel = dialog.button(no, dialog.close, "button.primary")
    go_ahead = dialog.choice(yes, action, "button.danger")
    dialog.show(el("p", question), el("div.actions.stacked", cancel, go_ahead))


def _announce_change() -> None:
    screen.dialogs_changed.notify()
    page_events.send("dialogs-changed")
