"""History's two lists of rivals: the family, and the computer's players."""

from collections.abc import Mapping, Sequence

from game.players import Player
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import say
from web.lookback import rivalries
from web.lookback.outcomes import Outcome
from web.lookback.rivalries import Entrant, FamilyMember, Rivalry
from web.table import card_art
from web.table.display_names import player_name

_MOST_PEOPLE = 30


def family(scope: Scope, games: Mapping[str, Outcome]) -> Element | None:
    if not (members := rivalries.family(games)[:_MOST_PEOPLE]):
        return None
    people = (_member(scope, each, is_open=each is members[0]) for each in members)
    title, note = el("h2", say("history.family")), el("p.note", say("history.family_note"))
    return el("section.panel.family", title, note, *people)


def bots(games: Mapping[str, Outcome]) -> Element | None:
    if not (records := rivalries.against_bots(games.values())):
        return None
    title, note = el("h2", say("history.rivals")), el("p.note", say("history.rivals_note"))
    return el("section.panel.bot-rivals", title, note, _rows(Entrant(Player()), records))


def _member(scope: Scope, member: FamilyMember, *, is_open: bool) -> Element:
    wins = el("span.note", say("history.won", won=member.won, count=member.played))
    summary = el("summary", _face(member.person), el("bdi", _name(member.person)), " ", wins)
    details = el("details.person", summary)

    def add_rows(_: object = None) -> None:
        if details.childElementCount == 1:
            details.append(_rows(member.person, member.rivalries[:_MOST_PEOPLE]))

    # A big family has hundreds of pairs, so a person's are drawn when they are asked for.
    scope.on(details, "toggle", add_rows)
    if is_open:
        add_rows()
        details.toggleAttribute("open", True)
    return details


def _rows(own: Entrant, records: Sequence[Rivalry]) -> Element:
    return el("ul.rivalries", *(_row(own, each) for each in records), role="list")


def _row(own: Entrant, record: Rivalry) -> Element:
    ahead, behind = record.ahead, record.behind
    score = el("span.score", f"{ahead} – {behind}", data_leads=ahead > behind, aria_hidden=True)
    score.style.cssText = f"--share:{ahead / (ahead + behind):.0%}"
    name = _name(record.rival)
    words = el("span.visually-hidden", say("history.record", name=name, ahead=ahead, behind=behind))
    mine = _face(own) if own.player.face else el("span.note", say("table.you"), aria_hidden=True)
    return el("li", mine, score, _face(record.rival), el("bdi", name, aria_hidden=True), words)


def _face(entrant: Entrant) -> Element:
    return card_art.seat_avatar([entrant.player], 0)


def _name(entrant: Entrant) -> str:
    if entrant.player.name or entrant.player.bot:
        return player_name([entrant.player], 0)
    return say("table.player", number=entrant.seat + 1)
