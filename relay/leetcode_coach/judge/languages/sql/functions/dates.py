"""Working with dates."""
# ruff: noqa: DTZ001, DTZ005

import re
from calendar import monthrange
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from leetcode_coach.judge.languages.sql.errors import unsupported
from leetcode_coach.judge.languages.sql.functions.date_values import EPOCH, as_moment, as_seconds, clock, has_time
from leetcode_coach.judge.languages.sql.functions.registry import sql

MONTHS = {"MONTH": 1, "QUARTER": 3, "YEAR": 12}
SECONDS = {"SECOND": 1, "MINUTE": 60, "HOUR": 3600, "DAY": 86400, "WEEK": 604800}
_DAYS_BEFORE_YEAR_ONE = 365


def span(text: str) -> tuple[int, int]:
    """The months and seconds in PostgreSQL's `1 year 2 days`."""
    parts = re.findall(r"(-?\d+)\s*([A-Z]+?)S?\b", text.upper())
    if not re.fullmatch(r"(\s*-?\d+\s*[a-zA-Z]+)+\s*", text) or any(u not in MONTHS | SECONDS for _, u in parts):
        raise unsupported(f"the interval '{text.strip()[:40]}'")
    months, seconds = (sum(int(n) * sizes.get(unit, 0) for n, unit in parts) for sizes in (MONTHS, SECONDS))
    return months, seconds


@sql()
def months_in(text: str) -> int:
    return span(text)[0]


@sql()
def seconds_in(text: str) -> int:
    return span(text)[1]


@sql()
def interval(text: str) -> int:
    months, seconds = span(text)
    return months * 30 * SECONDS["DAY"] + seconds


@sql()
def shift(start: Any, months: int, seconds: int, timed: bool) -> date | None:
    if not (moment := as_moment(start)):
        return None
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    try:
        day = min(moment.day, monthrange(year, month + 1)[1])
        moved = moment.replace(year, month + 1, day) + timedelta(seconds=seconds)
    except (ValueError, OverflowError):
        return None
    return moved if timed or has_time(start) else moved.date()


@sql()
def apart(unit: str, start: datetime, end: datetime) -> int:
    """Whole units, toward zero."""
    if end < start:
        return -apart(unit, end, start)
    if unit in SECONDS:
        return int((end - start).total_seconds()) // SECONDS[unit]
    months = (end.year - start.year) * 12 + end.month - start.month
    return (months - ((end.day, end.time()) < (start.day, start.time()))) // MONTHS[unit]


def year_and_week(day: date, mode: int, whole: bool = False) -> tuple[int, int]:
    """MySQL's eight ways to number weeks. Unless weeks are `whole`, the days before week 1 are in week 0."""
    monday, four_days = mode & 1, bool(mode & 1) != bool(mode & 4)

    def first(year: int) -> date:
        anchor = date(year, 1, 4 if four_days else 7)
        return anchor - timedelta((anchor.weekday() + (not monday)) % 7)

    year = day.year
    if whole or mode & 2:
        year += (day >= first(year + 1)) - (day < first(year))
    return year, (day - first(year)).days // 7 + 1


@sql(mysql="WEEK")
def week(moment: datetime, mode: int = 0) -> int:
    return year_and_week(moment.date(), mode)[1]


@sql(mysql="YEARWEEK")
def yearweek(moment: datetime, mode: int = 0) -> int:
    year, number = year_and_week(moment.date(), mode, whole=True)
    return year * 100 + number


_PARTS: dict[str, Callable[[datetime], int]] = {
    "YEAR": lambda at: at.year,
    "QUARTER": lambda at: (at.month + 2) // 3,
    "MONTH": lambda at: at.month,
    "YEAR_MONTH": lambda at: at.year * 100 + at.month,
    "WEEK": week,
    "WEEKOFYEAR": lambda at: at.isocalendar().week,
    "ISOYEAR": lambda at: at.isocalendar().year,
    "DAY": lambda at: at.day,
    "DAYOFYEAR": lambda at: at.timetuple().tm_yday,
    "DAYOFWEEK": lambda at: at.isoweekday() % 7 + 1,
    "WEEKDAY": datetime.weekday,
    "DOW": lambda at: at.isoweekday() % 7,
    "ISODOW": datetime.isoweekday,
    "EPOCH": lambda at: int((at - EPOCH).total_seconds()),
}
_SAME_PARTS = {"DAYOFMONTH": "DAY", "DOY": "DAYOFYEAR"}


@sql()
def part(unit: str, given: Any, postgres: bool) -> int | None:
    unit = _SAME_PARTS.get(unit.upper(), unit.upper()).removesuffix("S")
    if unit in ("HOUR", "MINUTE", "SECOND"):
        seconds = as_seconds(given)
        return None if seconds is None else abs(seconds) // SECONDS[unit] % (60 if unit != "HOUR" else 10**6)
    moment = as_moment(given)
    return _PARTS["WEEKOFYEAR" if postgres and unit == "WEEK" else unit](moment) if moment else None


def _register_part(unit: str) -> None:
    def of(given: Any) -> int | None:
        return part(unit, given, postgres=False)

    of.__name__ = unit.lower()
    sql(mysql=unit)(of)


for _unit in ("YEAR", "QUARTER", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"):
    _register_part(_unit)
for _unit in ("DAYOFMONTH", "DAYOFYEAR", "DAYOFWEEK", "WEEKDAY", "WEEKOFYEAR"):
    _register_part(_unit)


@sql()
def interval_part(unit: str, seconds: int, postgres: bool) -> int:
    unit = unit.upper().removesuffix("S")
    wraps = {"DAY": 10**9, "HOUR": 24, "MINUTE": 60, "SECOND": 60}
    return seconds if unit == "EPOCH" else abs(seconds) // SECONDS[unit] % wraps[unit] * (-1 if seconds < 0 else 1)


@sql(postgres="DATE_TRUNC")
def date_trunc(unit: str, moment: datetime) -> datetime:
    unit = unit.upper()
    if unit in MONTHS:
        return datetime(moment.year, moment.month - (moment.month - 1) % MONTHS[unit], 1)
    monday = datetime(1, 1, 1)
    return moment - (moment - monday) % timedelta(seconds=SECONDS[unit])


@sql("DATE")
def date_(moment: datetime) -> date:
    return moment.date()


@sql(mysql="TIMESTAMP")
def datetime_(moment: datetime, time: str = "0:0") -> datetime:
    return moment + timedelta(seconds=as_seconds(time) or 0)


@sql(mysql="TIME")
def time(given: Any) -> timedelta | None:
    seconds = as_seconds(given)
    return None if seconds is None else timedelta(seconds=seconds)


@sql("NOW", mysql="SYSDATE CURRENT_TIMESTAMP")
def now() -> datetime:
    return datetime.now().replace(microsecond=0)


@sql(mysql="CURDATE")
def today() -> date:
    return now().date()


@sql(mysql="DATEDIFF")
def datediff(end: datetime, start: datetime) -> int:
    return end.toordinal() - start.toordinal()


@sql(mysql="TIMEDIFF")
def timediff(end: Any, start: Any) -> timedelta | None:
    later, earlier = as_moment(end), as_moment(start)
    if later and earlier and ":" not in str(end)[:3]:
        return later - earlier
    return timedelta(seconds=time_to_sec(end) - time_to_sec(start))


@sql(mysql="ADDTIME")
def addtime(start: Any, time: Any) -> str:
    seconds = time_to_sec(time)
    return clock(time_to_sec(start) + seconds) if ":" in str(start)[:4] else str(shift(start, 0, seconds, timed=True))


@sql(mysql="TIME_TO_SEC")
def time_to_sec(given: Any) -> int:
    if (seconds := as_seconds(given)) is None:
        raise ValueError(given)
    return seconds


@sql(mysql="SEC_TO_TIME")
def sec_to_time(seconds: int) -> timedelta:
    return timedelta(seconds=seconds)


@sql(mysql="LAST_DAY")
def last_day(moment: datetime) -> date:
    return moment.date().replace(day=monthrange(moment.year, moment.month)[1])


@sql(mysql="TO_DAYS")
def to_days(moment: datetime) -> int:
    return moment.toordinal() + _DAYS_BEFORE_YEAR_ONE


@sql(mysql="FROM_DAYS")
def from_days(days: int) -> date:
    return date.fromordinal(days - _DAYS_BEFORE_YEAR_ONE)


@sql(mysql="UNIX_TIMESTAMP")
def unix_timestamp(moment: datetime) -> int:
    return _PARTS["EPOCH"](moment)


@sql(mysql="MAKEDATE")
def makedate(year: int, day: int) -> date | None:
    return date(year, 1, 1) + timedelta(day - 1) if day > 0 else None


@sql(postgres="MAKE_DATE")
def make_date(year: int, month: int, day: int) -> date:
    return date(year, month, day)


@sql(mysql="PERIOD_DIFF")
def period_diff(end: int, start: int) -> int:
    return int((end // 100 - start // 100) * 12 + end % 100 - start % 100)


@sql(mysql="PERIOD_ADD")
def period_add(period: int, months: int) -> int:
    year, month = divmod(period // 100 * 12 + period % 100 - 1 + months, 12)
    return int(year * 100 + month + 1)
