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
        self._waiting: dict[str, list[asyncio.Future[Result]]] = {}
        """For each request in a lane, by `rid`, those who want its result."""
        self._failures: OrderedDict[str, Result] = OrderedDict()
        """Results marked `retry`, which are not stored. They are kept for a client that polls."""
        self._closed = False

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
        return None if rid in self._waiting else self._coach.engine.result(rid) or self._failures.get(rid)

    def submit(self, request: Request) -> asyncio.Future[Result]:
        """Cancelling the future only ends the wait: the request still runs, once."""
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        request = self._coach.engine.resolved(request)
        if request.rid in self._waiting:
            self._waiting[request.rid] = [each for each in self._waiting[request.rid] if not each.done()] + [future]
        elif at_once := self._coach.engine.result(request.rid) or self._refusal_if_full(request):
            future.set_result(at_once)
        else:
            self._waiting[request.rid] = [future]
            (lane := self._lanes.setdefault(request.lane, deque())).append(request)
            if len(lane) == 1:
                self._start(request)
        return future

    async def close(self) -> None:
        """Lets each write in progress finish. What is still queued is for its client to resend."""
        self._closed = True
        self._coach.close()
        await asyncio.gather(*(self.submit(lane[-1]) for lane in list(self._lanes.values())))
        self._threads.shutdown(wait=False)

    def _start(self, request: Request) -> None:
        loop = asyncio.get_running_loop()
        if self._closed:
            advice = "The relay is stopping. Send it again when it is back."
            loop.call_soon(self._finish, request, results.retry(self._coach.deps.clock_ms(), "worker_error", advice))
        else:
            self._threads.submit(lambda: loop.call_soon_threadsafe(self._finish, request, self._coach.handle(request)))

    def _finish(self, request: Request, result: Result) -> None:
        if result.get("retry"):
            self._noted(request, result)
        for future in self._waiting.pop(request.rid):
            if not future.done():
                future.set_result(result)
        (lane := self._lanes[request.lane]).popleft()
        if lane:
            self._start(lane[0])
        else:
            del self._lanes[request.lane]

    def _refusal_if_full(self, request: Request) -> Result | None:
        if len(self._lanes.get(request.lane, ())) < requests.QUEUE_LIMIT:
            return None
        advice = "This session has too many requests waiting. Send it again in a moment."
        return self._noted(
            request, results.retry(self._coach.deps.clock_ms(), "rate_limited", advice, retry_after_ms=1000)
        )

    def _noted(self, request: Request, failure: Result) -> Result:
        self._failures[request.rid] = failure
        if len(self._failures) > _FAILURES_KEPT:
            self._failures.popitem(last=False)
        return failure
