"""Asks for one name: that of someone added to this device, or of a watcher who gave none."""

from collections.abc import Callable

from game.names import typed_name
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.screens.name_field import name_fault, name_field


def ask_to_add(scope: Scope, then: Callable[[str], object]) -> None:
    label = name_field("", say("lobby.add.name"))
    update(label.control, autocomplete="off")
    dialog = Dialog(scope, say("lobby.add.title"), "modal.add-person")
    _show(dialog, label, el("p.note", say("lobby.add.note")), say("lobby.add.button"), then)


def ask_own_name(scope: Scope, then: Callable[[str], object]) -> None:
    dialog = Dialog(scope, say("night.watch.deal_me"), "modal.add-person")
    _show(dialog, name_field(""), None, say("online.join"), then)


def _show(
    dialog: Dialog, label: Element, note: Element | None, yes: str, then: Callable[[str], object]
) -> None:
    error_text = el("p.error-text", role="alert")
    cancel = dialog.button(say("online.cancel"), dialog.close, "button.quiet")
    actions = el("div.actions", el("button.button.primary", yes), cancel)
    form = el("form.stack", label, error_text, note, actions)

    def submit(event: DomEvent) -> None:
        event.preventDefault()
        error_text.textContent = fault = name_fault(label.control.value)
        if fault:
            label.control.focus()
            return
        name = typed_name(label.control.value)
        dialog.close()
        then(name)

    dialog.on(form, "submit", submit)
    dialog.show(form)
