"""The daily deal's calendar: a month at a time, with the days played and won."""

from collections.abc import Mapping
from datetime import date, timedelta

from js import Intl, navigator

from web.browser.dom import Element, el, fill, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.lookback.daily_deal import DailyScore
from web.lookback.daily_panel import written

_DAY = timedelta(days=1)
_MONDAY = 1


class DailyCalendar:
    """It turns back as far as the first day played."""

    def __init__(self, scope: Scope, days: Mapping[str, DailyScore], today: date) -> None:
        self._days, self._today = days, today
        months = [day.replace(day=1) for day in (today, *map(date.fromisoformat, days))]
        self._month, self._first, self._last = months[0], min(months), max(months)
        self._earlier = scope.icon_button("back", say("daily.earlier"), lambda: self._turn(-1))
        self._later = scope.icon_button("back", say("daily.later"), lambda: self._turn(31))
        self._title, self._table = el("h3", id="daily-month", aria_live="polite"), el("table")
        update(self._table, aria_labelledby=self._title.id)
        key = (el("span", _mark("", each), say(f"daily.day.{each}")) for each in ("played", "won"))
        self.element = el(
            "div.calendar.panel",
            el("header", self._earlier, self._title, self._later),
            self._table,
            el("p.note", *key, aria_hidden=True),
        )
        self._draw()

    def _turn(self, days: int) -> None:
        if self._month != (self._first if days < 0 else self._last):
            self._month = (self._month + days * _DAY).replace(day=1)
            self._draw()

    def _draw(self) -> None:
        month = self._month
        start = month - (month.isoweekday() - _first_weekday()) % 7 * _DAY
        weeks = [[start + (7 * week + day) * _DAY for day in range(7)] for week in range(6)]
        names = (
            el("th", written(day, weekday="narrow"), abbr=written(day, weekday="long"))
            for day in weeks[0]
        )
        # Always six weeks, so that nothing moves under a finger that turns the months.
        rows = (el("tr", *map(self._cell, week)) for week in weeks)
        fill(self._table, el("thead", el("tr", *names)), el("tbody", *rows))
        fill(self._title, written(month, month="long", year="numeric"))
        update(self._earlier, aria_disabled=month == self._first)
        update(self._later, aria_disabled=month == self._last)

    def _cell(self, day: date) -> Element:
        if day.month != self._month.month:
            return el("td")
        score = self._days.get(day.isoformat())
        outcome = score and ("won" if score.place == 1 else "played")
        spoken = el("span.visually-hidden", say(f"daily.day.{outcome}")) if outcome else None
        current = "date" if day == self._today else None
        return el("td", _mark(str(day.day), outcome), " ", spoken, aria_current=current)


def _mark(text: str, outcome: str | None) -> Element:
    return el("span.day", text, data_outcome=outcome)


def _first_weekday() -> int:
    """As the device's region has it, in the browsers that tell."""
    locale = Intl.Locale.new(navigator.language)
    if hasattr(locale, "getWeekInfo"):
        return int(locale.getWeekInfo().firstDay)
    return int(locale.weekInfo.firstDay) if hasattr(locale, "weekInfo") else _MONDAY
