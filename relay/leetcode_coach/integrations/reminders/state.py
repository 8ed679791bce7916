"""What reminders remember across restarts: who has subscribed, the snooze, and what went where."""

import logging
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from leetcode_coach.core.commands import Subscribe
from leetcode_coach.files import lines
from leetcode_coach.integrations.reminders.schedule import day_of

FILE = "reminders.json"
MINUTE = 60_000
HOUR = 60 * MINUTE
_KEPT = 16
_MOST_DEVICES = 20
_EARLY = 5000
"""Sweeps come about a minute apart, and a retry should not miss its own by a moment."""
logger = logging.getLogger(__name__)

Moment = Annotated[int, Meta(ge=0, lt=2**47)]


class Device(Struct, frozen=True):
    dev: str
    subscription: Subscribe
    uid: str | None = None
    """The paired device that subscribed. It is empty for a browser that the relay serves, and None if unknown."""


class Record(Struct, frozen=True):
    """What was sent to one destination, and how the last tries went.

    It holds the moments of its last digests and not only the latest, which a clock that was once far ahead would
    leave in the future. Their days are worked out anew each time, in the zone that the computer is in by then.
    """

    sent: tuple[Moment, ...] = ()
    failures: int = 0
    failed_at: Moment = 0
    error: str = ""

    def has_had(self, day: date) -> bool:
        return any(day_of(moment) == day for moment in reversed(self.sent))

    def is_owed(self, now: int) -> bool:
        """Whether to send now. Tomorrow's digest counts as today's, since the clock may be set back over midnight."""
        today = day_of(now)
        return not (self.has_had(today) or self.has_had(today + timedelta(1)) or self._is_backing_off(now))

    def _is_backing_off(self, now: int) -> bool:
        """For 1, 2, 4 ... minutes after a failure, up to an hour."""
        rest = min(MINUTE << min(self.failures - 1, 6), HOUR) if self.failures > 0 else 0
        return self.failed_at <= now < self.failed_at + rest - _EARLY

    def delivered(self, now: int) -> "Record":
        return Record((*self.sent, now)[-_KEPT:])

    def failed(self, now: int, error: str) -> "Record":
        return Record(self.sent, self.failures + 1, now, error)


class ReminderState(Struct, frozen=True):
    devices: tuple[Device, ...] = ()
    records: dict[str, Record] = {}
    snooze: tuple[Moment, Moment] | None = None
    """When it was asked for, and when it ends."""
    first_day: date | None = None
    day: date | None = None
    """The day of the latest sweep."""

    def record(self, key: str) -> Record:
        return self.records.get(key, Record())

    def with_record(self, key: str, record: Record) -> "ReminderState":
        return replace(self, records=self.records | {key: record})

    def with_device(self, device: Device) -> "ReminderState":
        """A device has one subscription. A new one takes over what the old one was sent, so that nothing repeats."""
        endpoint = device.subscription.endpoint
        same = [each.subscription.endpoint for each in self.devices if device.dev and each.dev == device.dev]
        sent = next((self.records[each].sent for each in (endpoint, *same) if each in self.records), ())
        rest = self.without(endpoint, *same).with_record(endpoint, Record(sent))
        devices = (*rest.devices, device)
        return replace(rest, devices=devices).without(
            *(each.subscription.endpoint for each in devices[:-_MOST_DEVICES])
        )

    def without(self, *endpoints: str) -> "ReminderState":
        return replace(
            self,
            devices=tuple(each for each in self.devices if each.subscription.endpoint not in endpoints),
            records={name: record for name, record in self.records.items() if name not in endpoints},
        )

    def snoozed_until(self, now: int) -> int | None:
        """A snooze that was asked for under a clock far ahead must not silence all the days up to then."""
        return self.snooze[1] if self.snooze and self.snooze[0] - 24 * HOUR <= now < self.snooze[1] else None

    def on(self, today: date) -> "ReminderState":
        """Moves on to another day.

        Digests that seem to lie in the future mean that the clock is behind now, or was ahead then. They stand, so
        that a clock set back repeats none, until a new day begins that is still before them. Then it was ahead.
        """
        turned = replace(self, day=today, first_day=min(self.first_day or today, today))
        if self.day is None or today < self.day:
            return turned
        records = {
            name: replace(record, sent=tuple(moment for moment in record.sent if day_of(moment) <= today))
            for name, record in self.records.items()
        }
        snooze = self.snooze if self.snooze and day_of(self.snooze[0]) <= today else None
        return replace(turned, records=records, snooze=snooze)


def read(path: Path) -> ReminderState:
    with lines.as_advice(path):
        try:
            return msgspec.json.decode(path.read_bytes(), type=ReminderState)
        except FileNotFoundError:
            return ReminderState()
        except (msgspec.DecodeError, ValueError) as error:
            logger.warning("%s is damaged (%s). Turn reminders on again in the app.", path, error)
            return ReminderState()


def write(path: Path, state: ReminderState) -> None:
    lines.replace_file(path, msgspec.json.encode(state))
