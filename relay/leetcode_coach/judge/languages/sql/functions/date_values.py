"""Converts dates and times between text and values. None of them has a time zone."""
# ruff: noqa: DTZ001

import re
from datetime import datetime
from functools import lru_cache

_APART = re.compile(r"\s*(\d{4}|\d\d)[^\w\s](\d\d?)[^\w\s](\d\d?)(?!\d)(?:[ T]+(\d\d?)(?::(\d\d?)(?::(\d\d?))?)?)?")
_PACKED = re.compile(r"(\d{4}|\d\d)(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d))?")
_CLOCK = re.compile(r"\s*(-?)(\d+):(\d\d?)(?::(\d\d?))?")
EPOCH = datetime(1970, 1, 1)


@lru_cache(maxsize=4096)
def as_moment(given: object) -> datetime | None:
    if not (found := _APART.match(str(given)) or _PACKED.fullmatch(str(given))):
        return None
    year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
    if len(found[1]) == 2:
        year += 2000 if year < 70 else 1900
    try:
        return datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None


def has_time(given: object) -> bool:
    return ":" in str(given) or len(str(given)) > len("2020-01-31")


def as_seconds(given: object) -> int | None:
    """Gives the seconds in a time, or in the time of day of a datetime."""
    if found := _CLOCK.match(str(given)):
        hours, minutes, seconds = (int(part or 0) for part in found.groups()[1:])
        return (hours * 3600 + minutes * 60 + seconds) * (-1 if found[1] else 1)
    moment = as_moment(given)
    return moment.hour * 3600 + moment.minute * 60 + moment.second if moment else None


def clock(seconds: int) -> str:
    minutes, second = divmod(abs(seconds), 60)
    return f"{'-' * (seconds < 0)}{minutes // 60:02}:{minutes % 60:02}:{second:02}"
