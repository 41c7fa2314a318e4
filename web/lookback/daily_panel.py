"""A day's score beside its par, the streak, and the result to share."""

import time
from datetime import date

from js import Date

from web.browser.dom import Element, el, fill
from web.browser.scope import Scope
from web.browser.timing import sliced
from web.i18n.language import date_writer
from web.i18n.words import say
from web.lookback import daily_deal, daily_results
from web.lookback.daily_deal import DailyScore
from web.storage import store
from web.widgets import sharing

_pars: dict[str, DailyScore] = {}


def today() -> date:
    """The date on this device, in its own time zone."""
    return date(*time.localtime()[:3])


def written(day: date, **style: str) -> str:
    return date_writer(**style or {"dateStyle": "long"})(Date.new(day.year, day.month - 1, day.day))


def against_par(scope: Scope, day: str, mine: DailyScore | None) -> Element:
    """Par fills in once Smart has played the deal."""
    value, verdict = el("dd", say("daily.working")), el("p.note", say("daily.par_is"))

    async def fill_in() -> None:
        par = await _par(day)
        fill(value, _told(par))
        if mine:
            verdict.replaceWith(el("p", say(f"daily.verdict.{_verdict(mine, par)}")))

    scope.spawn(fill_in())
    yours = el("div", el("dt", say("table.you")), el("dd", _told(mine))) if mine else None
    both = el("dl", yours, el("div", el("dt", say("daily.par")), value))
    return el("div.par", both, verdict)


def streak_line(days: dict[str, DailyScore]) -> Element | None:
    if not days:
        return None
    length, best = daily_results.streak(days, today()), daily_results.best_streak(days)
    current = el("strong", say("daily.streak", count=length)) if length else None
    record = el("span.note", say("daily.best", count=best)) if best > length else None
    return el("p.streak", current, " ", record)


def share_button(scope: Scope, day: str, mine: DailyScore, kind: str) -> Element:
    preparing = Scope(scope)

    def share() -> None:
        preparing.clear()
        preparing.spawn(_share(scope, day, mine))

    return scope.button(say("daily.share"), share, kind)


async def _share(scope: Scope, day: str, mine: DailyScore) -> None:
    game, dealt = daily_deal.deal(day).rules.preset, date.fromisoformat(day)
    lines = [
        say("daily.heading", date=written(dealt), game=say(f"home.names.{game}")),
        say("daily.i_won", count=mine.turns) if mine.place == 1 else _told(mine),
        say("daily.par_line", result=_told(await _par(day))),
    ]
    if (length := daily_results.streak(daily_results.scores(store), today())) > 1:
        lines.append(say("daily.streak", count=length))
    text = "\n".join([*lines, sharing.page_link("#daily")])
    sharing.offer(scope, say("daily.share"), say("daily.result"), text)


async def _par(day: str) -> DailyScore:
    if day not in _pars:
        _pars[day] = daily_deal.score(await sliced(daily_deal.par_game(day)))
    return _pars[day]


def _told(score: DailyScore) -> str:
    if score.place == 1:
        return say("daily.won", count=score.turns)
    return say("daily.lost", place=score.place, seats=daily_deal.SEATS, count=score.cards)


def _verdict(mine: DailyScore, par: DailyScore) -> str:
    if mine.rank == par.rank:
        return "level"
    return "better" if mine.rank < par.rank else "worse"
