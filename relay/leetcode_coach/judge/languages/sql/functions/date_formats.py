"""Dates written out, and read back, by a format."""
# ruff: noqa: DTZ007

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from leetcode_coach.judge.languages.sql.functions.date_values import EPOCH
from leetcode_coach.judge.languages.sql.functions.dates import SECONDS, time_to_sec, year_and_week
from leetcode_coach.judge.languages.sql.functions.registry import sql

_AS_IN_C = {letter: f"%{letter}" for letter in "abdfHIjmpSwYy"}
_AS_IN_C |= {"h": "%I", "i": "%M", "s": "%S", "M": "%B", "W": "%A", "T": "%H:%M:%S", "r": "%I:%M:%S %p"}
_UNPADDED = {"c": "%m", "e": "%d", "k": "%H", "l": "%I"}
_WEEK_MODES = {"U": 0, "u": 1, "V": 2, "v": 3, "X": 2, "x": 3}
_POSTGRES = {"YYYY": "%Y", "IYYY": "%G", "YY": "%y", "MONTH": "%B", "MON": "%b", "MM": "%m", "DDD": "%j", "DD": "%d"}
_POSTGRES |= {"DAY": "%A", "DY": "%a", "HH24": "%H", "HH12": "%I", "HH": "%I", "MI": "%M", "SS": "%S", "IW": "%V"}
_POSTGRES |= {"ID": "%u", "AM": "%p", "PM": "%p"}
_POSTGRES_FIELD = re.compile(rf'"([^"]*)"|(FM)?({"|".join(_POSTGRES)}|Q|[A-Z])', re.IGNORECASE)


@sql(mysql="DATE_FORMAT")
def date_format(moment: datetime, form: str) -> str:
    def field(found: re.Match[str]) -> str:
        letter = found[1]
        if letter in _WEEK_MODES:
            year, week = year_and_week(moment.date(), _WEEK_MODES[letter])
            return str(year) if letter in "Xx" else f"{week:02}"
        if letter in _UNPADDED:
            return str(int(moment.strftime(_UNPADDED[letter])))
        if letter == "D":
            ending = "th" if moment.day // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(moment.day % 10, "th")
            return f"{moment.day}{ending}"
        return moment.strftime(_AS_IN_C[letter]) if letter in _AS_IN_C else letter

    return re.sub("%(.)", field, form)


@sql(mysql="TIME_FORMAT")
def time_format(time: Any, form: str) -> str:
    seconds = time_to_sec(time)
    if not 0 <= seconds < SECONDS["DAY"]:
        raise ValueError("not a time of day")
    return date_format(EPOCH + timedelta(seconds=seconds), form)


@sql(mysql="DAYNAME")
def dayname(moment: datetime) -> str:
    return moment.strftime("%A")


@sql(mysql="MONTHNAME")
def monthname(moment: datetime) -> str:
    return moment.strftime("%B")


@sql(mysql="FROM_UNIXTIME")
def from_unixtime(seconds: int, form: str = "%Y-%m-%d %T") -> str:
    return date_format(EPOCH + timedelta(seconds=seconds), form)


@sql()
def read_date(text: str, form: str) -> datetime | None:
    pattern = re.sub("%(.)", lambda found: (_AS_IN_C | _UNPADDED)[found[1]], form)
    if "%d" not in pattern and "%j" not in pattern:
        raise ValueError("MySQL would give a date with a zero in it")
    try:
        return datetime.strptime(text, pattern)
    except ValueError:
        return None


@sql()
def to_char(moment: datetime, form: str) -> str:
    def field(found: re.Match[str]) -> str:
        if found[3] is None:
            return found[1]
        name, word = found[3].upper(), found[3]
        text = str((moment.month + 2) // 3) if name == "Q" else moment.strftime(_POSTGRES[name])
        if text.isdigit():
            return str(int(text)) if found[2] else text
        cased: Callable[[str], str] = str.upper if word.isupper() else str.lower if word.islower() else str.title
        return cased(text).ljust(9 if name in ("MONTH", "DAY") and not found[2] else 0)

    return _POSTGRES_FIELD.sub(field, form)


@sql(postgres="TO_DATE")
def to_date(text: str, form: str) -> date:
    return datetime.strptime(text, _POSTGRES_FIELD.sub(lambda found: _POSTGRES[found[3].upper()], form)).date()
