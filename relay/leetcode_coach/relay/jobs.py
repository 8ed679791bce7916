"""The scheduled jobs. None is stored: each sweep works out from the logs what is due, so a missed one loses nothing."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.link import in_thread

_SWEEP_SECONDS = 60
_JUMP_SECONDS = 10

logging.getLogger("apscheduler").setLevel(logging.ERROR)
# The scheduler logs a job that the relay's stop cancelled as a fault, even one that had not begun.
logging.getLogger("apscheduler.executors.default").addFilter(
    lambda record: not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)
)


class Jobs:
    def __init__(self, coach: Coach, clock_check: float) -> None:
        self._coach = coach
        self._clock_check = clock_check
        # UTC has no hour that comes twice. With the default grace, a job over a second late would be dropped.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
        self._probe_again = False

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, probe = asyncio.get_running_loop(), self._coach.probe
        jobs = {"remind": self._remind} | ({"probe": self._probe} if probe.enabled else {})
        for name, job in jobs.items():
            self._scheduler.add_job(job, "interval", seconds=_SWEEP_SECONDS, id=name, next_run_time=_in(0))
        self._scheduler.start()
        probe.on_wanted = lambda: loop.call_soon_threadsafe(self._probe_now)
        watch = asyncio.create_task(self._watch_the_clock())
        try:
            yield
        finally:
            probe.on_wanted = lambda: None
            watch.cancel()
            self._scheduler.shutdown(wait=False)

    async def _remind(self) -> None:
        await in_thread(self._coach.reminders.sweep)

    async def _probe(self) -> None:
        probe = self._coach.probe
        self._probe_again = True
        while self._probe_again:
            self._probe_again = False
            await in_thread(probe.sweep)
        # A minute from the call and not from the last tick, which would often fall just short and skip one.
        self._scheduler.modify_job("probe", next_run_time=_in((probe.wait_ms() or _SWEEP_SECONDS * 1000) + 20))

    def _probe_now(self) -> None:
        self._probe_again = True
        if self._scheduler.running:
            self._scheduler.modify_job("probe", next_run_time=_in(0))

    async def _watch_the_clock(self) -> None:
        """The scheduler sleeps through a suspend, and a clock set back would leave its jobs far in the future."""
        skew = self._skew()
        while True:
            await asyncio.sleep(self._clock_check)
            before, skew = skew, self._skew()
            if abs(skew - before) > _JUMP_SECONDS:
                self._probe_again = True
                for job in self._scheduler.get_jobs():
                    job.modify(next_run_time=_in(0))

    def _skew(self) -> float:
        return self._coach.deps.clock_ms() / 1000 - time.monotonic()


def _in(milliseconds: int) -> datetime:
    return datetime.now(UTC) + timedelta(milliseconds=milliseconds)
