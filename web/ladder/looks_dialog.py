"""`Cards and tables`: choosing among the looks that stars have earned."""

from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.looks.chosen import CHOSEN
from web.looks.collection import LOOKS, Look, LookKind
from web.table import card_art


def show(scope: Scope, stars: int) -> None:
    dialog = Dialog(scope, say("ladder.looks.title"), "modal.looks")
    done = dialog.button(say("menu.done"), dialog.close, "button.primary")
    groups = el("div.look-groups", *(_group(dialog, kind, stars) for kind in CHOSEN))
    dialog.show(groups, el("div.actions", done))


def offer(scope: Scope, look: Look) -> Element:
    """Tells of a look that has just been earned, with a switch to use it."""
    setting = CHOSEN[look.kind]
    before = setting.value
    switch = el("input.switch", type="checkbox", checked=before == look.name)
    scope.on(switch, "change", lambda _: setting.set(look.name if switch.checked else before))
    sentence = say(f"ladder.looks.use.{look.kind}", name=_name(look))
    return el("label.new-look", picture(look), el("span", sentence), switch)


def picture(look: Look) -> Element:
    sample = card_art.card("clapout", None) if look.kind == "card-back" else None
    return el("span.look-sample", sample, **{f"data-{look.kind}": look.name})


def _group(dialog: Dialog, kind: LookKind, stars: int) -> Element:
    def choice(look: Look) -> Element:
        is_chosen = CHOSEN[kind].value == look.name
        is_locked = stars < look.stars and not is_chosen
        radio = el("input.cover", type="radio", name=kind, checked=is_chosen, disabled=is_locked)
        dialog.on(radio, "change", lambda _: CHOSEN[kind].set(look.name))
        price = el("small", say("ladder.looks.price", count=look.stars)) if is_locked else None
        return el("label", radio, picture(look), el("span", _name(look)), " ", price)

    choices = (choice(look) for look in LOOKS if look.kind == kind)
    return el("fieldset", el("legend", say(f"ladder.looks.kinds.{kind}")), el("div", *choices))


def _name(look: Look) -> str:
    return say(f"ladder.looks.names.{look.name}")
