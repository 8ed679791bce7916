"""The time of day for the digest and the quiet hours, from the settings as people write them."""

import re
from dataclasses import dataclass
from datetime import date, time

from leetcode_coach.config.settings import Settings
from leetcode_coach.engine.clock import local_time

_OFF = ("off", "none", "never", "no", "false")
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2})(?::[0-9]{2})?)?\s*(?:([ap])\.?m\.?)?")
_UNTIL = re.compile(r"\s*(?:[-–—]|to)\s*")
_QUOTES = " \"'“”‘’"


def day_of(ms: int) -> date:
    return local_time(ms).date()


@dataclass(frozen=True)
class Schedule:
    at: time | None
    """None when reminders are off. Never within the quiet hours, which put it off to their end."""
    quiet: tuple[time, time] | None
    faults: tuple[str, ...] = ()
    """Advice on each setting that could not be read, and whose default stands in for it."""

    @staticmethod
    def of(settings: Settings) -> "Schedule":
        faults = []
        try:
            at = _time_or_off(settings.remind_at)
        except ValueError:
            at = _time_or_off(Settings.remind_at)
            faults.append(_fault("remind_at", settings.remind_at, Settings.remind_at))
        try:
            quiet = _span_or_off(settings.quiet_hours)
        except ValueError:
            quiet = _span_or_off(Settings.quiet_hours)
            faults.append(_fault("quiet_hours", settings.quiet_hours, Settings.quiet_hours))
        return Schedule(quiet[1] if at and quiet and _within(at, *quiet) else at, quiet, tuple(faults))

    def is_quiet(self, moment: time) -> bool:
        return self.quiet is not None and _within(moment, *self.quiet)

    @property
    def label(self) -> str:
        return f"{self.at:%H:%M}" if self.at else "off"


def _fault(name: str, given: str, default: str) -> str:
    return f'`{name}` cannot be {given!r}. Write it like "{default}", or "off". Until then it is {default}.'


def _within(moment: time, start: time, end: time) -> bool:
    return start <= moment < end if start <= end else not end <= moment < start


def _time_or_off(text: str) -> time | None:
    text = text.strip(_QUOTES).lower()
    return None if text in _OFF else _time(text)


def _span_or_off(text: str) -> tuple[time, time] | None:
    text = text.strip(_QUOTES).lower()
    if text in _OFF:
        return None
    start, end = _UNTIL.split(text)
    return _time(start), _time(end)


def _time(text: str) -> time:
    if not (found := _TIME.fullmatch(text)):
        raise ValueError(text)
    hour, minute = int(found[1]), int(found[2] or 0)
    if found[3]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + 12 * (found[3] == "p")
    return time() if (hour, minute) == (24, 0) else time(hour, minute)
