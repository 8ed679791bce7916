"""The service that sends the day's digest, and takes requests to subscribe and to snooze.

Nothing is scheduled ahead. Each sweep works out from the clock, the logs and the stored state which destinations still
need today's digest, so a sleep or a restart loses nothing.
"""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Container, Iterator
from datetime import date, timedelta
from pathlib import Path

from msgspec.structs import replace

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import ReminderCommand, Snooze, Subscribe, Unsubscribe
from leetcode_coach.core.errors import CoachError
from leetcode_coach.engine.clock import local_time
from leetcode_coach.integrations.reminders import state, vapid_key
from leetcode_coach.integrations.reminders.channels import push
from leetcode_coach.integrations.reminders.channels.base import Check, DeliveryError, Destination, GoneError, Setup
from leetcode_coach.integrations.reminders.channels.registry import CHANNELS
from leetcode_coach.integrations.reminders.digest import Digest, digest
from leetcode_coach.integrations.reminders.schedule import Schedule
from leetcode_coach.integrations.reminders.state import HOUR, MINUTE, Device, ReminderState
from leetcode_coach.protocol.views import ReminderStatus
from leetcode_coach.reports import progress
from leetcode_coach.reports.lesson_profile import Profile

_LOOK_AGAIN = 30 * MINUTE
logger = logging.getLogger(__name__)


class Reminders:
    """Thread-safe. No request waits for a delivery."""

    def __init__(
        self, settings: Settings, folder: Path, clock_ms: Callable[[], int], title: Callable[[str], str]
    ) -> None:
        self._settings, self._clock_ms, self._title = settings, clock_ms, title
        self._state_file, self._key_file = folder / state.FILE, folder / vapid_key.FILE
        self.schedule = Schedule.of(settings)
        self._lock, self._sweeping = threading.RLock(), threading.Lock()
        self._state: ReminderState | None = None
        self._key: vapid_key.Key | None = None
        self._found_none: object = None
        self._warned: set[str] = set()

    @property
    def state(self) -> ReminderState:
        with self._lock:
            self._state = self._state or state.read(self._state_file)
            return self._state

    def status(self) -> ReminderStatus:
        try:
            key, known = self._ensure_key().public, self.state
        except CoachError as error:
            self._warn(str(error))
            key, known = "", self._state or ReminderState()
        return {
            "key": key,
            "at": self.schedule.label,
            "snoozed_until": known.snoozed_until(self._clock_ms()),
            "devices": sorted({each.dev for each in known.devices}),
        }

    def handle(self, command: ReminderCommand, dev: str, uid: str | None = None) -> ReminderStatus:
        """Returns the status. Raises a Refusal or a StorageError, having changed nothing."""
        with self._lock:
            match command:
                case Subscribe():
                    device = Device(dev, push.validated(command), uid)
                    self._ensure_key()
                    self._save(self.state.with_device(device))
                case Unsubscribe(endpoint):
                    self._save(self.state.without(endpoint))
                case Snooze(hours):
                    now = self._clock_ms()
                    self._save(replace(self.state, snooze=(now, now + round(hours * HOUR)) if hours else None))
            return self.status()

    def end_pushes(self, uids: Container[str | None]) -> None:
        """Drops the subscriptions of those paired devices."""
        with self._lock:
            ended = [each.subscription.endpoint for each in self.state.devices if each.uid in uids]
            self._save(self.state.without(*ended))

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

    def destinations(self) -> Iterator[Destination]:
        for channel in CHANNELS.values():
            yield from channel.destinations(self._setup())

    def checks(self) -> Iterator[tuple[str, Check]]:
        """For `leetcode doctor`: how each channel stands, by its name."""
        for name, channel in reversed(CHANNELS.items()):
            for check in channel.check(self._setup()):
                error = self.state.record(check.key).error
                yield name, Check("warn", f"{check.detail} The last try failed. {error}") if error else check

    def _setup(self) -> Setup:
        return Setup(self._settings, self.state.devices, lambda: self._key or vapid_key.read(self._key_file))

    def _sweep(self) -> None:
        if self.schedule.at is None:
            return
        time.tzset()  # or a process stays for good in the zone where it started
        now = self._clock_ms()
        today, moment = local_time(now).date(), local_time(now).time()
        with self._lock:
            if self.state.day != today:
                self._save(self.state.on(today))
                self._warned.clear()
            known = self.state
        is_early = moment < self.schedule.at
        if self.schedule.is_quiet(moment) or known.snoozed_until(now) or (is_early and not _missed(known, today)):
            return
        owed = [each for each in self.destinations() if known.record(each.key).is_owed(now)]
        if owed and (message := self._digest(now, today, only_if_overdue=is_early)):
            for destination in owed:
                self._deliver(destination, message, now)

    def _digest(self, now: int, today: date, *, only_if_overdue: bool) -> Digest | None:
        """Re-tests fall due at midnight, so a search that found none is not redone soon."""
        changed = None
        with contextlib.suppress(OSError):
            changed = self._settings.sessions_dir.stat().st_mtime_ns
        occasion = (today, only_if_overdue, changed, now // _LOOK_AGAIN)
        if occasion == self._found_none:
            return None
        due = progress.due_retests(self._settings.sessions_dir, today)
        gaps = [date.fromordinal(gap.due) for gap in Profile(self._settings, today.toordinal()).due]
        days = [*(date.fromisoformat(each["due"]) for each in due[:1]), *gaps]
        if days and not (only_if_overdue and min(days) == today):
            return digest([each["slug"] for each in due], self._title, len(gaps))
        self._found_none = occasion
        return None

    def _deliver(self, destination: Destination, message: Digest, now: int) -> None:
        """The digest is recorded as sent beforehand: a crash may then lose one digest, and can never repeat one."""
        with self._lock:
            if all(each.key != destination.key for each in self.destinations()):
                return  # unsubscribed while another was being sent
            before = self.state.record(destination.key)
            self._save(self.state.with_record(destination.key, before.delivered(now)))
        try:
            destination.send(message)
        except DeliveryError as error:
            self._warn(f"Reminder, {destination.name}: {error}")
            with self._lock:
                if isinstance(error, GoneError):
                    self._save(self.state.without(destination.key))
                elif destination.key in self.state.records:
                    self._save(self.state.with_record(destination.key, before.failed(now, str(error))))
        else:
            logger.info("Reminder, %s: %s", destination.name, message.title)

    def _ensure_key(self) -> vapid_key.Key:
        with self._lock:
            self._key = self._key or vapid_key.read(self._key_file)
            if not self._key:
                # A subscription accepts only pushes that are signed with the key that it was made for.
                self._save(self.state.without(*(each.subscription.endpoint for each in self.state.devices)))
                self._key = vapid_key.create(self._key_file)
            return self._key

    def _save(self, changed: ReminderState) -> None:
        if changed != self.state:
            state.write(self._state_file, changed)
            self._state = changed

    def _warn(self, text: str) -> None:
        """Logs each warning once a day, though the same thing may go wrong each minute."""
        if text not in self._warned:
            self._warned.add(text)
            logger.warning("%s", text)


def _missed(known: ReminderState, today: date) -> bool:
    """Whether yesterday went by with no digest, as in a long sleep. Today's then need not wait for its time."""
    yesterday = today - timedelta(1)
    return known.first_day != today and not any(record.has_had(yesterday) for record in known.records.values())
