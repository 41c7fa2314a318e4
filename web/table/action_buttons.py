"""The buttons under the thumb: Keep card, Pass, Challenge, and LAST CARD! or CLAP."""

from collections.abc import Callable

from game.moves import Verb
from game.table.messages import Scene
from game.view import View
from web.browser.dom import el
from web.browser.scope import Scope
from web.i18n.words import listing, say
from web.table.cached_element import CachedElement
from web.table.display_names import player_name
from web.table.prompts import catchable, is_playing


class ActionButtons:
    """Calls `act` with the verb of the button pressed."""

    def __init__(self, scope: Scope, act: Callable[[Verb], None]) -> None:
        def button(verb: Verb, label: str, kind: str) -> CachedElement:
            return CachedElement(scope.button(label, lambda: act(verb), kind, data_verb=verb))

        self.buttons: dict[Verb, CachedElement] = {
            "pass": button("pass", "", "button"),
            "challenge": button("challenge", say("table.challenge"), "button"),
            "call": button("call", say("table.last_card"), "shout"),
            "clap": button("clap", say("table.clap"), "shout"),
        }
        self._warned = CachedElement(el("small"))
        self._sign = CachedElement(
            el("p.sign", el("b", say("table.last_card")), " ", self._warned.element)
        )
        keep, challenge, call, clap = (each.element for each in self.buttons.values())
        self.elements = (el("div.choices", keep, challenge), call, clap, self._sign.element)

    def show(self, scene: Scene) -> None:
        view, buttons = scene.view, self.buttons
        verbs = {move.verb for move in view.legal}
        shout = view.rules.last_card if is_playing(view) else None
        buttons["pass"].write(say("table.keep" if view.awaiting == "drawn" else "table.pass"))
        buttons["pass"].set(hidden="pass" not in verbs)
        buttons["challenge"].set(hidden="challenge" not in verbs)
        buttons["call"].set(
            hidden=shout != "call" or view.seat in view.out,
            aria_disabled=not view.may_call,
            data_urged=view.may_call and "play" in verbs,
        )
        buttons["clap"].set(hidden=shout != "clap", data_urged=_clap_matters(view))
        close = [seat for seat, size in enumerate(view.sizes) if size == 1]
        self._sign.set(hidden=not (close and view.rules.last_card == "sign" and not view.shown))
        self._warned.write(listing([player_name(scene.players, seat) for seat in close]))


def _clap_matters(view: View) -> bool:
    """Whether a clap would save the player, or catch someone who has been too slow."""
    return view.seat in view.at_risk or bool(catchable(view))
