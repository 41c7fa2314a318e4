"""The game and its rules in the lobby: a form for the host, and a list for the guests."""

from game.online.commands import SetRules
from game.online.protocol.lobby import Lobby
from game.rules import PRESETS, Rules
from web.browser.dom import DomEvent, Element, el, fill, find_all
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.session import Session
from web.widgets import rules_form


def online_rules(game: str) -> Rules:
    """The rules that a game starts with online."""
    preset = PRESETS[game]
    return preset.rules._replace(turn_seconds=preset.online_seconds)


class RulesList:
    """What the host has chosen."""

    def __init__(self) -> None:
        self.element = el("section.panel.stack", aria_live="polite")
        self._rules: Rules | None = None

    def refresh(self, lobby: Lobby) -> None:
        if lobby.rules != self._rules:
            self._rules = rules = lobby.rules
            title = say("menu.rules", game=say(f"home.names.{rules.preset}"))
            fill(self.element, el("h2", title), rules_form.in_force(rules))


class RulesForm:
    """The host's choice of game, over set-up's own fields."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self._session = session
        self._rules: Rules | None = None
        self._games = el(
            "div.segments",
            *map(_game, PRESETS),
            role="radiogroup",
            aria_label=say("home.games"),
            aria_describedby="too-few-seats",
        )
        self._too_few = el("p.note", id="too-few-seats")
        self._fields = el("div")
        self.element = el(
            "div.stack", el("div.panel.stack", self._games, self._too_few), self._fields
        )
        scope.on(
            self._games, "change", lambda e: session.do(SetRules(online_rules(e.target.value)))
        )
        scope.on(self._fields, "change", self._read)

    def refresh(self, lobby: Lobby) -> None:
        for radio in find_all("input", self._games):
            radio.checked = radio.value == lobby.rules.preset
            radio.disabled = not lobby.fits(radio.value)
        self._too_few.textContent = " ".join(
            say("online.lobby.too_few", game=say(f"home.names.{game}"), count=preset.max_seats)
            for game, preset in PRESETS.items()
            if not lobby.fits(game)
        )
        if lobby.rules != self._rules:
            self._rules = lobby.rules
            fill(self._fields, rules_form.form(lobby.rules))

    def _read(self, _: DomEvent) -> None:
        assert self._rules is not None
        self._rules = rules_form.read(self._fields, self._rules.preset)
        self._session.do(SetRules(self._rules))


def _game(game: str) -> Element:
    radio = el("input.cover", type="radio", name="online-game", value=game)
    return el("label", radio, say(f"home.names.{game}"))
