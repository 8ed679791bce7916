"""Re-tests as an iCalendar file, whose alarms ring on days when the computer is off."""

import shlex
import uuid
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from leetcode_coach.config.settings import Settings
from leetcode_coach.integrations.reminders.digest import app_link, one_line
from leetcode_coach.integrations.reminders.schedule import Schedule

_UIDS = uuid.UUID("6f1d5c0e-8b1a-4c57-9d43-2a7e0b6c91f4")
_LENGTH = timedelta(minutes=30)
_WHEN_OFF = time(9)
_UTC = """\
BEGIN:VTIMEZONE
TZID:UTC
BEGIN:STANDARD
DTSTART:19700101T000000
TZOFFSETFROM:+0000
TZOFFSETTO:+0000
END:STANDARD
END:VTIMEZONE
"""


def ics(
    retests: Iterable[Mapping[str, Any]], title: Callable[[str], str], settings: Settings, today: date | None = None
) -> bytes:
    """An event for each re-test, at the digest's time in whatever zone the calendar is in.

    A re-test keeps its UID when its day moves, so importing again updates its event. Given `today`, one that is
    overdue goes on that day, where it will be seen.
    """
    from icalendar import Alarm, Calendar, Event, Timezone  # 250 ms and 11 MB

    at = Schedule.of(settings).at or _WHEN_OFF
    calendar = Calendar()
    calendar.add("prodid", "-//leetcode-coach//re-tests//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "LeetCode re-tests")
    for retest in retests:
        slug, solved = retest["slug"], date.fromisoformat(retest["solved"])
        day = max(date.fromisoformat(retest["due"]), today or date.min)
        summary = f"Re-test: {one_line(title(slug))}"
        event, alarm = Event(), Alarm()
        event.add("uid", str(uuid.uuid5(_UIDS, f"{slug} {retest['stage']}")))
        event.add("dtstamp", datetime.now(UTC))
        event.add("sequence", max(0, (day - solved).days))  # a calendar takes an update only when this has grown
        event.add("dtstart", datetime.combine(day, at))
        event.add("duration", _LENGTH)
        event.add("transp", "TRANSPARENT")
        event.add("summary", summary)
        event.add("description", f"Solve it again from nothing: leetcode --retest {shlex.quote(one_line(slug))}")
        if link := app_link(slug, settings):
            event.add("url", link)
        alarm.add("action", "DISPLAY")
        alarm.add("description", summary)
        alarm.add("trigger", timedelta())
        event.add_component(alarm)
        calendar.add_component(event)
    if not calendar.subcomponents:  # RFC 5545 wants one at least, and this one shows nothing
        calendar.add_component(Timezone.from_ical(_UTC))
    return bytes(calendar.to_ical())
