"""Running requests off the event loop: in order within a session, and side by side between sessions."""

import asyncio
from collections import OrderedDict, deque
from concurrent.futures import ThreadPoolExecutor

from leetcode_coach.protocol import requests, results
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result
from leetcode_coach.relay.coach import Coach

_THREADS = 256
"""Made only as needed. Enough that sessions which wait for the judge leave threads for the others."""
_FAILURES_KEPT = 256


class Dispatcher:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._threads = ThreadPoolExecutor(_THREADS, "request")
        self._lanes: dict[str, deque[Request]] = {}
        """Requests that must run in order. The first of each lane is running."""
        self._tasks: dict[str, asyncio.Task[Result]] = {}
        """By `rid`, for each request in a lane."""
        self._failures: OrderedDict[str, Result] = OrderedDict()
        """Results marked `retry`, which are not stored. They are kept for a client that polls."""
        self._closed = False

    @property
    def busy(self) -> str | None:
        """A request that is running. Any thread may ask."""
        return next(iter(tuple(self._tasks)), None)

    def is_pending(self, rid: str) -> bool:
        return rid in self._tasks

    def last_in(self, lane: str) -> Request | None:
        """What a new request would wait for."""
        return queued[-1] if (queued := self._lanes.get(lane)) else None

    def result(self, rid: str) -> Result | None:
        return None if rid in self._tasks else self._coach.engine.result(rid) or self._failures.get(rid)

    def submit(self, request: Request) -> asyncio.Future[Result]:
        """Cancelling the future only ends the wait: the request still runs, once."""
        request = self._coach.engine.resolved(request)
        if request.rid not in self._tasks:
            if at_once := self._coach.engine.result(request.rid) or self._refusal_if_full(request):
                (done := asyncio.get_running_loop().create_future()).set_result(at_once)
                return done
            ahead = self._tasks[last.rid] if (last := self.last_in(request.lane)) else None
            self._lanes.setdefault(request.lane, deque()).append(request)
            self._tasks[request.rid] = asyncio.create_task(self._run(request, ahead))
        return asyncio.shield(self._tasks[request.rid])

    async def close(self) -> None:
        """Lets each write in progress finish. What is still queued is for its client to resend."""
        self._closed = True
        self._coach.close()
        await asyncio.gather(*self._tasks.values())
        self._threads.shutdown(wait=False)

    async def _run(self, request: Request, ahead: asyncio.Task[Result] | None) -> Result:
        try:
            if ahead:
                await ahead
            if self._closed:
                return self._retry(request, "worker_error", "The relay is stopping. Send it again when it is back.")
            result = await asyncio.get_running_loop().run_in_executor(self._threads, self._coach.handle, request)
            return self._noted(request, result) if result.get("retry") else result
        finally:
            del self._tasks[request.rid]
            self._lanes[request.lane].popleft()
            if not self._lanes[request.lane]:
                del self._lanes[request.lane]

    def _refusal_if_full(self, request: Request) -> Result | None:
        if len(self._lanes.get(request.lane, ())) < requests.QUEUE_LIMIT:
            return None
        advice = "This session has too many requests waiting. Send it again in a moment."
        return self._retry(request, "rate_limited", advice, retry_after_ms=1000)

    def _retry(self, request: Request, code: str, advice: str, **extra: object) -> Result:
        return self._noted(request, results.retry(self._coach.deps.clock_ms(), code, advice, **extra))

    def _noted(self, request: Request, failure: Result) -> Result:
        self._failures[request.rid] = failure
        if len(self._failures) > _FAILURES_KEPT:
            self._failures.popitem(last=False)
        return failure
