"""One digest a day of the re-tests that are due.

Nothing is scheduled ahead. Each sweep works out from the clock, the logs and the ledger whether a channel is owed
today's digest, so a sleep or a restart has nothing to lose.

`schedule` says when, `digest` what, and `ledger` to whom it has gone. A `channel` is `desktop`, `ntfy` or `push`, whose
cryptography is in `courier`. `calendar` exports the same re-tests as a file.
"""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Container, Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import ReminderCommand, Snooze, Subscribe, Unsubscribe
from leetcode_coach.core.errors import CoachError
from leetcode_coach.integrations.reminders import desktop, ledger, ntfy, push
from leetcode_coach.integrations.reminders.channel import Channel, DeliveryError, GoneError
from leetcode_coach.integrations.reminders.digest import Digest, digest
from leetcode_coach.integrations.reminders.ledger import HOUR, MINUTE, Device, Ledger
from leetcode_coach.integrations.reminders.schedule import Schedule
from leetcode_coach.store.records import local_time

_LOOK_AGAIN = 30 * MINUTE
logger = logging.getLogger(__name__)


class Reminders:
    """Thread-safe. No request waits for a delivery."""

    def __init__(
        self, settings: Settings, folder: Path, clock_ms: Callable[[], int], title: Callable[[str], str]
    ) -> None:
        self._settings, self._clock_ms, self._title = settings, clock_ms, title
        self._ledger_file, self._key_file = folder / ledger.FILE, folder / "vapid.json"
        self.schedule = Schedule.of(settings)
        self._lock, self._sweeping = threading.RLock(), threading.Lock()
        self._ledger: Ledger | None = None
        self._key: push.Key | None = None
        self._found_none: object = None
        self._said: set[str] = set()

    @property
    def ledger(self) -> Ledger:
        with self._lock:
            self._ledger = self._ledger or ledger.read(self._ledger_file)
            return self._ledger

    def status(self) -> dict[str, Any]:
        try:
            key, known = self._own_key().public, self.ledger
        except CoachError as error:
            self._warn(str(error))
            key, known = "", self._ledger or Ledger()
        return {
            "key": key,
            "at": self.schedule.label,
            "snoozed_until": known.snoozed_until(self._clock_ms()),
            "devices": sorted({each.dev for each in known.devices}),
        }

    def handle(self, command: ReminderCommand, dev: str, uid: str | None = None) -> dict[str, Any]:
        """Returns the status. Raises a Refusal or a StorageError, having changed nothing."""
        with self._lock:
            match command:
                case Subscribe():
                    device = Device(dev, push.checked(command), uid)
                    self._own_key()
                    self._keep(self.ledger.with_device(device))
                case Unsubscribe(endpoint):
                    self._keep(self.ledger.without(endpoint))
                case Snooze(hours):
                    now = self._clock_ms()
                    self._keep(replace(self.ledger, snooze=(now, now + round(hours * HOUR)) if hours else None))
            return self.status()

    def end_pushes(self, uids: Container[str | None]) -> None:
        """Drops the subscriptions of those paired devices."""
        with self._lock:
            ended = [each.subscription.endpoint for each in self.ledger.devices if each.uid in uids]
            self._keep(self.ledger.without(*ended))

    def sweep(self) -> None:
        """Sends whatever is owed now. It blocks while it does, and never raises."""
        with self._sweeping:
            try:
                self._sweep()
            except CoachError as error:
                self._warn(f"No reminder was sent. {error}")
            except Exception:
                logger.exception("The sweep for reminders failed")
            for fault in self.schedule.faults:
                self._warn(fault)

    def channels(self) -> Iterator[Channel]:
        settings = self._settings
        if settings.desktop_reminders and (program := desktop.program()):
            yield Channel("desktop", "desktop", partial(desktop.send, program))
        if settings.ntfy_url:
            yield Channel("ntfy", "ntfy", partial(ntfy.send, settings))
        for device in self.ledger.devices:
            to = device.subscription
            yield Channel(to.endpoint, f"push by {push.host(to)}", partial(self._push, to))

    def _sweep(self) -> None:
        if self.schedule.at is None:
            return
        time.tzset()  # or a process stays for good in the zone where it started
        now = self._clock_ms()
        today, moment = local_time(now).date(), local_time(now).time()
        with self._lock:
            if self.ledger.day != today:
                self._keep(self.ledger.on(today))
                self._said.clear()
            known = self.ledger
        is_early = moment < self.schedule.at
        if self.schedule.is_quiet(moment) or known.snoozed_until(now) or (is_early and not _missed(known, today)):
            return
        owed = [each for each in self.channels() if known.record(each.key).is_owed(now)]
        if owed and (message := self._owed(now, today, only_if_overdue=is_early)):
            for channel in owed:
                self._deliver(channel, message, now)

    def _owed(self, now: int, today: date, *, only_if_overdue: bool) -> Digest | None:
        """Re-tests fall due at midnight, so after finding none it seldom reads the logs again that day."""
        changed = None
        with contextlib.suppress(OSError):
            changed = self._settings.sessions_dir.stat().st_mtime_ns
        occasion = (today, only_if_overdue, changed, now // _LOOK_AGAIN)
        if occasion == self._found_none:
            return None
        from leetcode_coach.reports import progress

        due = progress.due_retests(self._settings.sessions_dir, today)
        gaps = self._gap_days(today)
        days = [*(date.fromisoformat(each["due"]) for each in due[:1]), *gaps]
        if days and not (only_if_overdue and min(days) == today):
            return digest([each["slug"] for each in due], self._title, len(gaps))
        self._found_none = occasion
        return None

    def _gap_days(self, today: date) -> list[date]:
        """The day on which each gap that is due fell due."""
        if not (self._settings.data_dir / "lessons").is_dir():
            return []
        from leetcode_coach.lessons.profile import Profile

        return [date.fromordinal(gap.due) for gap in Profile(self._settings, today.toordinal()).due]

    def _deliver(self, channel: Channel, message: Digest, now: int) -> None:
        """It is written down as sent beforehand: a crash may then lose one digest, and can never repeat one."""
        with self._lock:
            if all(each.key != channel.key for each in self.channels()):
                return  # unsubscribed while another was being sent
            before = self.ledger.record(channel.key)
            self._keep(self.ledger.noting(channel.key, before.delivered(now)))
        try:
            channel.send(message)
        except DeliveryError as error:
            self._warn(f"Reminder, {channel.name}: {error}")
            with self._lock:
                if isinstance(error, GoneError):
                    self._keep(self.ledger.without(channel.key))
                elif channel.key in self.ledger.records:
                    self._keep(self.ledger.noting(channel.key, before.failed(now, str(error))))
        else:
            logger.info("Reminder, %s: %s", channel.name, message.title)

    def _push(self, subscription: Subscribe, message: Digest) -> None:
        if not (key := self._key or push.read_key(self._key_file)):
            raise GoneError("The key that it was made for is lost. Turn reminders on again in the app.")
        push.send(subscription, key, self._settings, message)

    def _own_key(self) -> push.Key:
        with self._lock:
            self._key = self._key or push.read_key(self._key_file)
            if not self._key:
                # A subscription takes only what the key that it was made for has signed.
                self._keep(self.ledger.without(*(each.subscription.endpoint for each in self.ledger.devices)))
                self._key = push.make_key(self._key_file)
            return self._key

    def _keep(self, changed: Ledger) -> None:
        if changed != self.ledger:
            ledger.write(self._ledger_file, changed)
            self._ledger = changed

    def _warn(self, text: str) -> None:
        """Once a day, though the same thing goes wrong each minute."""
        if text not in self._said:
            self._said.add(text)
            logger.warning("%s", text)


def _missed(known: Ledger, today: date) -> bool:
    """Whether yesterday went by with no digest, as in a long sleep. Today's then need not wait for its time."""
    yesterday = today - timedelta(1)
    return known.first_day != today and not any(record.has_had(yesterday) for record in known.records.values())
