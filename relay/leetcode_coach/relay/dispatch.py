"""Running requests off the event loop: in order within a session, and side by side between sessions."""

import asyncio
import threading
from collections import OrderedDict, deque
from collections.abc import Callable
from queue import SimpleQueue

from leetcode_coach.protocol import requests, results
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result
from leetcode_coach.relay.coach import Coach

_THREADS = 256
"""Made only as needed. Enough that sessions which wait for the judge leave threads for the others."""
_FAILURES_KEPT = 256


class Dispatcher:
    """It feeds its threads from a bare queue: an executor's own futures and locks cost a tenth of a turn."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Request | None] = SimpleQueue()
        self._threads = 0
        self._lanes: dict[str, deque[Request]] = {}
        self._waiting: dict[str, list[asyncio.Future[Result]]] = {}
        """For each request that is queued or running, those who want its result."""
        self._failures: OrderedDict[str, Result] = OrderedDict()
        """Results marked `retry`, which are not stored, kept for a client that polls."""
        self._closed = False
        self._thread = threading.local()

    @property
    def busy(self) -> str | None:
        """A request that is running. Any thread may ask."""
        return next(iter(tuple(self._waiting)), None)

    def is_pending(self, rid: str) -> bool:
        return rid in self._waiting

    def last_in(self, lane: str) -> Request | None:
        """What a new request would wait for."""
        return queued[-1] if (queued := self._lanes.get(lane)) else None

    def result(self, rid: str) -> Result | None:
        return None if rid in self._waiting else self._coach.result(rid) or self._failures.get(rid)

    def submit(self, request: Request) -> asyncio.Future[Result]:
        """Cancelling the future only ends the wait: the request still runs, once."""
        future: asyncio.Future[Result] = self._loop.create_future()
        request = self._coach.resolved(request)
        if request.rid in self._waiting:
            self._waiting[request.rid] = [each for each in self._waiting[request.rid] if not each.done()] + [future]
        elif known := self._coach.result(request.rid):
            future.set_result(known)
        elif len(lane := self._lanes.setdefault(request.lane, deque())) >= requests.QUEUE_LIMIT:
            advice = "This session has too many requests waiting. Send it again in a moment."
            now = self._coach.deps.clock_ms()
            self._settle(request, [future], results.retry(now, "rate_limited", advice, retry_after_ms=1000))
        else:
            self._waiting[request.rid] = [future]
            lane.append(request)
            if len(lane) == 1:
                self._run(request)
        return future

    def call_with_result(self, callback: Callable[[], None]) -> None:
        """Calls it on the loop. From a request's thread it travels with the result, which saves a thread switch."""
        if (riders := getattr(self._thread, "riders", None)) is None:
            self._loop.call_soon_threadsafe(callback)
        else:
            riders.append(callback)

    async def close(self) -> None:
        """Lets each write in progress finish. What is still queued is for its client to resend."""
        self._closed = True
        self._coach.close()
        await asyncio.gather(*(self.submit(lane[-1]) for lane in list(self._lanes.values())))
        for _ in range(self._threads):
            self._jobs.put(None)

    def _run(self, request: Request) -> None:
        if self._closed:
            advice = "The relay is stopping. Send it again when it is back."
            result = results.retry(self._coach.deps.clock_ms(), "worker_error", advice)
            self._loop.call_soon(self._done, request, result)
            return
        if self._threads < min(len(self._lanes), _THREADS):
            self._threads += 1
            threading.Thread(target=self._work, name="request", daemon=True).start()
        self._jobs.put(request)

    def _work(self) -> None:
        while request := self._jobs.get():
            self._thread.riders = []
            result = self._coach.handle(request)
            self._loop.call_soon_threadsafe(self._done, request, result, *self._thread.riders)

    def _done(self, request: Request, result: Result, *riders: Callable[[], None]) -> None:
        for callback in riders:
            callback()
        self._settle(request, self._waiting.pop(request.rid), result)
        lane = self._lanes[request.lane]
        lane.popleft()
        if lane:
            self._run(lane[0])
        else:
            del self._lanes[request.lane]

    def _settle(self, request: Request, futures: list[asyncio.Future[Result]], result: Result) -> None:
        if result.get("retry"):
            self._failures[request.rid] = result
            if len(self._failures) > _FAILURES_KEPT:
                self._failures.popitem(last=False)
        for future in futures:
            if not future.done():
                future.set_result(result)
