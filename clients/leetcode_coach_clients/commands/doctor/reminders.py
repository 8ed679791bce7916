"""Checks of the reminders, from the relay's own record of them, and a test reminder by each channel."""

import time
from collections.abc import Iterator

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.reminders.digest import TRIAL
from leetcode_coach.integrations.reminders.service import Reminders
from leetcode_coach_clients.commands.doctor.finding import Finding
from leetcode_coach_clients.connection.daemon import Daemon

_NO_CHANNEL = "They have nowhere to go. Turn them on in the web app, or set `ntfy_url`."


def _now() -> int:
    return time.time_ns() // 1_000_000


def _of(settings: Settings) -> Reminders:
    """The doctor only reads from this, since the relay alone writes the reminders' state."""
    return Reminders(settings, settings.relay_dir, _now, str)


def reminders(settings: Settings) -> Iterator[Finding]:
    found = _of(settings)
    schedule = found.schedule
    yield from (Finding("reminders", "fail", fault) for fault in schedule.faults)
    if schedule.at is None:
        yield Finding("reminders", "off", 'To have them, set `remind_at` to a time such as "09:00".')
        return
    if not any(found.destinations()):
        yield Finding("reminders", "off", _NO_CHANNEL)
    elif not Daemon(settings).is_up():
        yield Finding("reminders", "warn", "None is sent while the relay is stopped. See `leetcode service install`.")
    else:
        detail = f"At {schedule.label}, on days with a re-test due."
        if schedule.quiet and schedule.at == schedule.quiet[1]:
            detail += " That is when `quiet_hours` end."
        if until := found.state.snoozed_until(_now()):
            detail += time.strftime(" Snoozed until %a %d %b, %H:%M.", time.localtime(until / 1000))
        yield Finding("reminders", "ok", f"{detail} `leetcode doctor --remind` sends a test.")
    yield from (Finding(name, check.status, check.detail) for name, check in found.checks())


def trial(settings: Settings) -> Iterator[Finding]:
    """Sends a test reminder now, even in quiet hours or a snooze. It does not count as the day's digest."""
    channels = list(_of(settings).destinations())
    if not channels:
        yield Finding("reminders", "fail", _NO_CHANNEL)
    for channel in channels:
        name, _, through = channel.name.partition(" ")
        try:
            channel.send(TRIAL)
        except CoachError as error:
            yield Finding(name, "fail", f"{f'Not sent {through}. ' if through else ''}{error}")
        else:
            yield Finding(name, "ok", f"Sent {through}".strip() + ".")
