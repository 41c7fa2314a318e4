"""The few things that players can say to each other."""

from game.online.commands import React
from game.online.protocol.lobby import REACTIONS, Reaction
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.online import preferences
from web.online.session import Session


def button(scope: Scope, session: Session) -> Element:
    """A button that offers the reactions, and the switch that mutes them."""
    return scope.icon_button("bubble", say("online.react.title"), lambda: _offer(scope, session))


def wording(reaction: Reaction) -> str:
    return say(f"online.reactions.{reaction}")


def _offer(scope: Scope, session: Session) -> None:
    dialog = Dialog(scope, say("online.react.title"))

    def choice(reaction: Reaction) -> Element:
        return dialog.choice(wording(reaction), lambda: session.do(React(reaction)))

    mute = el("input.switch", type="checkbox", id="mute", checked=not preferences.reactions.value)
    dialog.on(mute, "change", lambda _: preferences.reactions.set(not mute.checked))
    dialog.show(
        el("div.reaction-choices", *map(choice, REACTIONS)),
        el("div.option", el("label", say("online.react.mute"), for_="mute"), mute),
        el("div.actions", dialog.button(say("trouble.close"), dialog.close, "button.quiet")),
    )
