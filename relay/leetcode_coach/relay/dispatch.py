"""Running requests off the event loop: in order within a session, and side by side between sessions."""

import asyncio
from collections import OrderedDict, deque
from concurrent.futures import ThreadPoolExecutor

from leetcode_coach.relay import protocol
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.protocol import Request, Result

_THREADS = 256
"""Made only as needed. Enough that sessions which wait for the judge leave threads for the others."""
_FAILURES_KEPT = 256


class Dispatcher:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._pool = ThreadPoolExecutor(_THREADS, "request")
        self._lanes: dict[str, deque[Request]] = {}
        self._pending: dict[str, asyncio.Future[Result]] = {}
        self._failures: OrderedDict[str, Result] = OrderedDict()
        """Results marked `retry`, which are not stored, kept for a client that polls."""
        self._closed = False

    @property
    def busy(self) -> str | None:
        """A request that is running. Any thread may ask."""
        return next(iter(tuple(self._pending)), None)

    def is_pending(self, rid: str) -> bool:
        return rid in self._pending

    def result(self, rid: str) -> Result | None:
        return None if rid in self._pending else self._coach.result(rid) or self._failures.get(rid)

    def submit(self, request: Request) -> asyncio.Future[Result]:
        """A resent request shares the first one's future. Do not cancel it."""
        if request.rid in self._pending:
            return self._pending[request.rid]
        request = self._coach.resolved(request)
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        if known := self._coach.result(request.rid):
            future.set_result(known)
        elif len(self._lanes.get(request.lane, ())) >= protocol.QUEUE_LIMIT:
            advice = "This session has too many requests waiting. Send it again in a moment."
            now = self._coach.deps.clock_ms()
            self._settle(request, future, protocol.retry(now, "rate_limited", advice, retry_after_ms=1000))
        else:
            self._pending[request.rid] = future
            lane = self._lanes.setdefault(request.lane, deque())
            lane.append(request)
            if len(lane) == 1:
                self._run(request)
        return future

    async def close(self) -> None:
        """Lets each write in progress finish. What is still queued is for its client to resend."""
        self._closed = True
        self._coach.deps.judge.close()
        if self._pending:
            await asyncio.wait(list(self._pending.values()))
        self._pool.shutdown()

    def _run(self, request: Request) -> None:
        loop = asyncio.get_running_loop()
        if self._closed:
            advice = "The relay is stopping. Send it again when it is back."
            loop.call_soon(self._done, request, protocol.retry(self._coach.deps.clock_ms(), "worker_error", advice))
        else:
            self._pool.submit(lambda: loop.call_soon_threadsafe(self._done, request, self._coach.handle(request)))

    def _done(self, request: Request, result: Result) -> None:
        self._settle(request, self._pending.pop(request.rid), result)
        lane = self._lanes[request.lane]
        lane.popleft()
        if lane:
            self._run(lane[0])
        else:
            del self._lanes[request.lane]

    def _settle(self, request: Request, future: asyncio.Future[Result], result: Result) -> None:
        if result.get("retry"):
            self._failures[request.rid] = result
            if len(self._failures) > _FAILURES_KEPT:
                self._failures.popitem(last=False)
        future.set_result(result)
