"""Keeping the mirror connected to the database.

A lost connection is an ordinary event. Whatever goes wrong, all that belonged to the connection is dropped and
a new one catches up from the logs, so there is one way of recovering and the desktop never waits for it.
"""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable

from leetcode_coach.core.errors import CoachError, StorageError
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.integrations.firebase.project import advice
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.mirror import stream
from leetcode_coach.relay.mirror.intake import Intake, paired
from leetcode_coach.relay.mirror.lease import Lease, StandByError
from leetcode_coach.relay.mirror.link import LinkError, Timing, in_thread
from leetcode_coach.relay.mirror.publisher import Publisher
from leetcode_coach.relay.overview import Overview

_LAST_WRITE_SECONDS = 2
"""A database that hangs must not keep the relay from stopping."""
logger = logging.getLogger(__name__)


class Mirror:
    def __init__(self, coach: Coach, dispatcher: Dispatcher, overview: Overview, timing: Timing) -> None:
        self._coach = coach
        self._dispatcher = dispatcher
        self._overview = overview
        self._timing = timing
        self._started = coach.deps.clock_ms()
        self._task: asyncio.Task[None] | None = None
        self._lease: Lease | None = None
        """The last lease that was won, unless another computer has taken over since."""

    def connect(self, make_rtdb: Callable[[], Database]) -> None:
        if self._task:
            self._task.cancel()
        self._report("connecting", "Connecting to the database.")
        self._task = asyncio.create_task(self._keep_connected(make_rtdb))

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        if self._lease:
            try:
                await asyncio.wait_for(self._lease.tell_of_stop(), _LAST_WRITE_SECONDS)
            except Exception as error:
                logger.warning("The phone was not told that the relay has stopped: %r", error)

    async def _keep_connected(self, make_rtdb: Callable[[], Database]) -> None:
        timing = self._timing
        db: Database | None = None
        pause = timing.first_retry
        while True:
            began = time.monotonic()
            try:
                db = db or await in_thread(make_rtdb)
                await self._serve(db)
            except Exception as error:
                cause = _first(error)
                if time.monotonic() - began > timing.longest_retry:
                    pause = timing.first_retry
                if isinstance(cause, StandByError):
                    pause, self._lease = timing.beat, None
                    self._report("standby", f"Standing by: {cause} serves the phone. Stop its relay to take over.")
                elif not isinstance(cause, stream.TokenExpiredError):
                    self._report("offline", _explained(cause))
            await asyncio.sleep(pause)
            pause = min(pause * 2, timing.longest_retry)

    async def _serve(self, db: Database) -> None:
        lease = Lease(db, self._coach, self._dispatcher, self._started, self._timing)
        await lease.renew()
        self._lease = lease
        await self._end_revoked_pushes(db)
        publisher = Publisher(db, self._coach, self._overview, lease, self._timing)
        intake = Intake(db, self._coach, self._dispatcher, publisher, lease, self._timing)

        async def beat() -> None:
            while True:
                await asyncio.sleep(self._timing.beat)
                await lease.renew()
                intake.sweep()
                publisher.sweep()

        async def follow() -> None:
            await publisher.catch_up()
            tasks.create_task(publisher.run())
            async with contextlib.aclosing(stream.follow(db, "requests", self._timing)) as changes:
                async for writes in changes:
                    self._report("online", "The phone is served from this computer.")
                    await intake.take(writes, tasks)

        self._coach.feed.listeners.append(publisher.changed)
        self._overview.watchers.append(publisher.sweep)
        try:
            async with asyncio.TaskGroup() as tasks:
                for part in (beat(), follow(), self._notice_sleep()):
                    tasks.create_task(part)
        finally:
            self._coach.feed.listeners.remove(publisher.changed)
            self._overview.watchers.remove(publisher.sweep)

    async def _end_revoked_pushes(self, db: Database) -> None:
        """Ends pushes to devices that another computer revoked. It runs on each connection, so at least hourly."""
        reminders = self._coach.reminders
        with contextlib.suppress(StorageError):  # the reminders' own sweep reports it
            subscribed = await in_thread(lambda: {each.uid for each in reminders.state.devices if each.uid})
            if subscribed and (revoked := subscribed.difference(await paired(db))):
                await in_thread(lambda: reminders.end_pushes(revoked))

    async def _notice_sleep(self) -> None:
        """After sleep the sockets are dead, and the loop's timers do not know that any time has passed.

        Only the wall clock runs during sleep. Both run while a busy computer keeps us waiting, which harms no socket.
        """

        def skew() -> float:
            return self._coach.deps.clock_ms() / 1000 - time.monotonic()

        while True:
            before = skew()
            await asyncio.sleep(self._timing.sleep_check)
            if skew() - before > self._timing.longest_retry:
                raise LinkError("the computer was asleep")

    def _report(self, state: str, detail: str) -> None:
        if self._overview.phone["state"] != state:
            logger.log(logging.INFO if state in ("connecting", "online") else logging.WARNING, "%s", detail)
        self._overview.phone = {"state": state, "detail": detail}


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _explained(error: BaseException) -> str:
    if isinstance(error, CoachError):
        return f"The phone is not served. {error}"
    return f"The phone is not served, and the relay keeps trying. {advice(error)}"
