"""Naming, sending, deleting and receiving a family's own rules."""

import json

from game.errors import FormatError
from game.formats.link_codes import BadLink
from game.names import MAX_NAME, told_apart
from web.browser import screen
from web.browser.dialog import Dialog, confirm
from web.browser.dom import DomEvent, Element, el, find
from web.i18n.words import say
from web.setup import our_rules, our_rules_store, rule_list
from web.setup.choices import online_rules
from web.setup.our_rules import OurRules
from web.widgets import sharing


def show(button: Element) -> None:
    """Answer a button of a `<rules-form>`: send the set that it names, or else ask for a name."""
    form = button.closest("rules-form")
    assert form is not None
    game, changes = form.dataset.preset, json.loads(form.value)
    changes.pop("big_table", None)  # It goes with the seats.
    kept = {ours.name: ours for ours in our_rules_store.kept() if ours.game == game}
    if button.value in kept:
        _send(kept[button.value])
    elif changes:
        name = told_apart([*kept, say("setup.sets.ours.name")])[-1]
        if form.closest("[data-online]"):
            changes = online_rules(game, changes).changes() or changes
        _ask_name(OurRules(name, game, changes), taken=set(kept))
    else:
        _explain(say("setup.sets.ours.name"), say("setup.ours.choose_first"))


def receive(fragment: str) -> None:
    """Offer to keep the rules in a link, or say what is wrong with it."""
    screen.show_in_address_bar("")
    try:
        ours = our_rules.from_fragment(fragment).among(our_rules_store.kept())
    except BadLink:
        _explain(say("setup.link.refused"), say("setup.link.damaged"))
    except FormatError as fault:
        cause = say(f"fault.{fault.reason}", **fault.values)
        _explain(say("setup.link.refused"), say("setup.link.unknown"), cause)
    else:
        _offer(ours)


def _offer(ours: OurRules) -> None:
    dialog, game = _dialog_about(ours), say(f"home.names.{ours.game}")

    def keep() -> None:
        if _keep(ours):
            screen.toast(say("setup.link.kept", game=game))
            if not find("#home").hidden:
                find(f"#home [name=game][value={ours.game}]").click()

    yes = dialog.choice(say("setup.link.keep"), keep, "button.primary")
    yes.autofocus = True
    dialog.show(
        el("p", say("setup.link.offer", game=game)),
        el("div.actions", yes, dialog.button(say("learn.decline"), dialog.close, "button.quiet")),
        rule_list.listed(ours.rules, ours.changes),
    )


def _ask_name(ours: OurRules, taken: set[str]) -> None:
    dialog = Dialog(screen.showing, say("setup.ours.title"), "modal.our-rules")
    longest = max(MAX_NAME, len(ours.name))
    field = el("input.field", type="text", value=ours.name, maxlength=longest, dir="auto")
    save = el("button.button.primary", say("setup.ours.save"))
    cancel = dialog.button(say("online.cancel"), dialog.close, "button.quiet")
    label = el("label.labelled", say("setup.ours.name"), field)
    form = el("form", label, el("div.actions", save, cancel))

    def warn(_: DomEvent) -> None:
        is_taken = ours.renamed(field.value).name in taken
        save.textContent = say("setup.ours.replace" if is_taken else "setup.ours.save")

    def submit(event: DomEvent) -> None:
        event.preventDefault()
        named = ours.renamed(field.value)
        dialog.close()
        if not _keep(named):
            _send(named)

    dialog.on(field, "input", warn)
    dialog.on(form, "submit", submit)
    dialog.show(form, rule_list.listed(ours.rules, ours.changes))
    field.select()


def _send(ours: OurRules) -> None:
    dialog = _dialog_about(ours)
    field = el("input.field", type="text", readonly=True, value=sharing.page_link(ours.fragment))
    ways = sharing.buttons(dialog, field, "url")
    ways[0].autofocus = True
    delete = dialog.choice(say("setup.ours.delete"), lambda: _ask_to_delete(ours), "button.quiet")
    dialog.show(
        el("label.labelled", say("setup.ours.link"), field),
        el("div.actions", *ways),
        el(
            "div.actions", delete, dialog.button(say("trouble.close"), dialog.close, "button.quiet")
        ),
        rule_list.listed(ours.rules, ours.changes),
    )


def _ask_to_delete(ours: OurRules) -> None:
    confirm(
        screen.showing,
        say("setup.ours.delete_title"),
        ours.name,
        say("online.cancel"),
        say("setup.ours.delete"),
        lambda: our_rules_store.delete(ours),
    )


def _keep(ours: OurRules) -> bool:
    if not (written := our_rules_store.keep(ours)):
        screen.toast(say("setup.ours.not_kept"))
    return written


def _dialog_about(ours: OurRules) -> Dialog:
    dialog = Dialog(screen.showing, "", "modal.our-rules")
    find("h2", dialog.element).append(el("bdi", ours.name))
    return dialog


def _explain(title: str, *lines: str) -> None:
    dialog = Dialog(screen.showing, title, "modal.notice")
    dialog.show(
        el("div", *(el("p", line) for line in lines), role="alert"),
        el("div.actions", dialog.button(say("trouble.close"), dialog.close, "button.primary")),
    )
