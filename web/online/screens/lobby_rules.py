"""The game and its rules in the lobby: a form for whoever leads, and a list for the rest."""

import json

from game.online.commands import SetRules
from game.online.protocol.lobby import Lobby
from game.rules import PRESETS, Rules
from web.browser.dom import DomEvent, Element, el, fill, find_all
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.session import Session
from web.setup import rule_list
from web.setup.choices import in_another_game, online_changes, online_rules


class RulesList:
    """What the leader has chosen: first, how it differs from the standard game."""

    def __init__(self) -> None:
        self._news = el("div.stack", aria_live="polite")
        self._rest = el("div")
        rest = el("details.other-rules", el("summary", say("setup.other_rules")), self._rest)
        self.element = el("section.panel", self._news, rest)
        self._rules: Rules | None = None

    def refresh(self, lobby: Lobby) -> None:
        if lobby.rules == self._rules:
            return
        self._rules = rules = lobby.rules
        changes = online_changes(rules)
        differences = rule_list.listed(rules, changes)
        differs = bool(differences.childElementCount)
        fill(
            self._news,
            el("h2", say("menu.rules", game=say(f"home.names.{rules.preset}"))),
            el("p", say("setup.differences" if differs else "setup.sets.standard.line")),
            differences if differs else None,
        )
        fill(self._rest, rule_list.in_force(rules, but=changes))


class RulesForm:
    """The leader's choice of game, over set-up's own `<rules-form>`."""

    def __init__(self, scope: Scope, session: Session) -> None:
        self._session = session
        self._lobby: Lobby | None = None
        self._games = el(
            "div.segments", *map(_game, PRESETS), role="radiogroup", aria_label=say("home.games")
        )
        self._form, self._fields = el("rules-form"), el("div")
        self.element = el("div.stack", self._games, self._fields)
        scope.on(self._games, "change", self._change_game)
        scope.on(self._fields, "change", self._change_rules)

    def refresh(self, lobby: Lobby) -> None:
        if lobby == self._lobby:
            return
        game = lobby.rules.preset
        if self._lobby is None or self._lobby.rules.preset != game:
            self._form = el("rules-form")
            self._form.open(game, True)
            fill(self._fields, self._form)
        self._lobby = lobby
        for radio in find_all("input", self._games):
            radio.checked = radio.value == game
        self._form.value = json.dumps(online_changes(lobby.rules))
        self._form.seat(len(lobby.members), 1)

    def _change_game(self, event: DomEvent) -> None:
        if lobby := self._lobby:
            rules = in_another_game(lobby.rules, event.target.value, len(lobby.members))
            self._session.do(SetRules(rules))

    def _change_rules(self, _: DomEvent) -> None:
        rules = online_rules(self._form.dataset.preset, json.loads(self._form.value))
        self._session.do(SetRules(rules))


def _game(game: str) -> Element:
    radio = el("input.cover", type="radio", name="online-game", value=game)
    return el("label", radio, say(f"home.names.{game}"))
