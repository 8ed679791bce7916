"""Taking the phone's requests from the database to the same dispatcher that loopback ones go to."""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from typing import Any

import msgspec

from leetcode_coach.core.errors import Refusal
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.protocol import requests, results
from leetcode_coach.protocol.requests import Request
from leetcode_coach.protocol.results import Result
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.mirror.lease import Lease
from leetcode_coach.relay.mirror.link import Timing, in_thread
from leetcode_coach.relay.mirror.publisher import Publisher
from leetcode_coach.relay.mirror.stream import Writes

IN_FLIGHT = 256
"""With this many unanswered, the stream is left unread: the database is the queue."""
_TRIES = 3


class _Stamp(msgspec.Struct):
    at: int


def by_request(writes: Writes) -> dict[str, Any]:
    """What one event says of each child of `requests`: None if it is gone, else the parts that were set."""
    nodes: dict[str, Any] = {}
    for path, value in writes:
        match path:
            case [] if isinstance(value, dict | list):  # small integer keys read back as a list
                children = value.items() if isinstance(value, dict) else enumerate(value)
                nodes |= {str(key): child for key, child in children if child is not None}
            case [rid]:
                nodes[rid] = value
            case [rid, part] if value is not None:
                nodes[rid] = nodes.get(rid, {}) | {part: value}
    return nodes


async def paired(db: Database) -> Collection[str]:
    """The uids that the rules admit now."""
    found = await in_thread(lambda: db.get("devices", shallow=True))
    return found if isinstance(found, dict) else ()


class Intake:
    def __init__(
        self, db: Database, coach: Coach, dispatcher: Dispatcher, publisher: Publisher, lease: Lease, timing: Timing
    ) -> None:
        self._db = db
        self._coach = coach
        self._dispatcher = dispatcher
        self._publisher = publisher
        self._lease = lease
        self._timing = timing
        self._room = asyncio.Semaphore(IN_FLIGHT)
        self._last_in_lane: dict[str, asyncio.Task[None]] = {}
        self._answered: dict[str, int] = {}
        self._unanswered: set[str] = set()

    async def take(self, writes: Writes, tasks: asyncio.TaskGroup) -> None:
        """Starts one event's requests, in `rid` order."""
        self._lease.check()
        for rid, node in sorted(by_request(writes).items()):
            await self._take(rid, node, tasks)
        self.sweep()

    def sweep(self) -> None:
        """Deletes old requests, which every new stream would download again."""
        before = self._coach.deps.clock_ms() - self._timing.keep_results * 1000
        for rid in [rid for rid, at in self._answered.items() if at < before]:
            del self._answered[rid]
            self._publisher.answer(rid, None)

    async def _take(self, rid: str, node: Any, tasks: asyncio.TaskGroup) -> None:
        if node is None:
            self._answered.pop(rid, None)
        elif not (requests.is_rid(rid) and isinstance(node, dict)):
            self._publisher.answer(rid, None)
        elif "result" in node:
            self._answered.setdefault(rid, _time_of(node["result"]))
            self._unanswered.discard(rid)
        elif "req" in node:
            await self._room.acquire()
            fields = node["req"] if isinstance(node["req"], dict) else {}
            request = self._coach.engine.resolved(requests.from_fields(fields | {"rid": rid}, "phone"))
            request = replace(request, uid=str(fields["uid"]) if fields.get("uid") else None)
            self._unanswered.add(rid)
            if request.kind == "session_start" and self._last_in_lane:  # one before it may end the last session
                await asyncio.wait(self._last_in_lane.values())
            task = tasks.create_task(self._serve(request, self._last_in_lane.get(request.lane)))
            self._last_in_lane[request.lane] = task
            if request.kind == "session_start":  # those after it may name their session by its rid
                await asyncio.wait([task])
        else:
            self._answered.setdefault(
                rid, self._coach.deps.clock_ms()
            )  # not a request, so the sweep deletes it in time

    async def _serve(self, request: Request, previous: asyncio.Task[None] | None) -> None:
        if previous:
            await asyncio.wait([previous])
        if request.rid in self._unanswered:  # `leetcode devices revoke` may have answered it while it waited
            result = await self._result(request)
            self._unanswered.discard(request.rid)
            self._answered[request.rid] = self._coach.deps.clock_ms()
            self._publisher.answer(request.rid, result)
        if request.kind in requests.REMINDER_KINDS:  # they change `progress`, and no session
            self._publisher.sweep()
        self._room.release()
        if self._last_in_lane[request.lane] is asyncio.current_task():
            del self._last_in_lane[request.lane]

    async def _result(self, request: Request) -> Result:
        if len(msgspec.json.encode(request.body)) > requests.REQUEST_LIMIT:
            return results.refused(self._coach.deps.clock_ms(), Refusal("bad_request", requests.TOO_LARGE))
        for _ in range(_TRIES):
            if await self._is_revoked(request):
                refusal = Refusal("revoked", "The device that sent this was revoked. Pair it, and send this again.")
                return results.refused(self._coach.deps.clock_ms(), refusal)
            result = await self._dispatcher.submit(request)
            if not result.get("retry"):
                return result
            await asyncio.sleep(self._timing.first_retry)
        # A stored result ends the request, so the phone must send its text under a new rid.
        return result | {"retry": False}

    async def _is_revoked(self, request: Request) -> bool:
        """Returns when the request would run at once, so that no revocation falls between the look and the run.

        It waits here and not in the dispatcher's queue, where a slow database would hold up the desktop.
        """
        while request.uid and not self._coach.engine.result(request.rid):
            if ahead := self._dispatcher.last_in(request.lane):
                await self._dispatcher.submit(ahead)
            elif request.uid not in await paired(self._db):
                return True
            elif not self._dispatcher.last_in(request.lane):
                break
        return False


def _time_of(result: Any) -> int:
    try:
        return msgspec.json.decode(result, type=_Stamp).at
    except (msgspec.DecodeError, TypeError):
        return 0
