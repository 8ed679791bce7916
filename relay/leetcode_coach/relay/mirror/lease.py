"""The heartbeat, which is also the right to write: one computer holds it, and any other stands by.

A write that was given up on, or that firebase-admin sent twice, may still arrive after later ones and undo them. So
each write leaves a mark in the heartbeat and removes the mark of the write before. A mark that is left over shows that
a write arrived out of order.
"""

import asyncio
import contextlib
import secrets
import socket
import time
import uuid
from pathlib import Path
from typing import Any

from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.integrations.firebase.project import SERVER_TIME
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.mirror.link import LinkError, Timing, in_thread


class StandByError(LinkError):
    """Another computer serves this root."""


def _identity(folder: Path) -> str:
    """An id that is the same after a restart, and differs on a computer to which the folder was copied."""
    machine = ""
    with contextlib.suppress(OSError, ValueError):
        machine = Path("/etc/machine-id").read_text("ascii")
    return uuid.uuid5(uuid.NAMESPACE_OID, f"{machine} {socket.gethostname()} {folder}").hex[:12]


class Lease:
    def __init__(self, db: Database, coach: Coach, dispatcher: Dispatcher, started: int, timing: Timing) -> None:
        self._db = db
        self._coach = coach
        self._dispatcher = dispatcher
        self._timing = timing
        self._me = {"relay": _identity(coach.deps.relay_dir), "name": socket.gethostname(), "started": started}
        self._etag: str | None = None
        self._renewed = 0.0
        self._mark: str | None = None
        self._stopped = False
        self._turn = asyncio.Lock()
        """Each write changes the heartbeat's ETag, so without turns a renewal might never get through."""

    async def renew(self) -> None:
        async with self._turn:
            await in_thread(self._renew)

    async def write(self, update: dict[str, Any]) -> None:
        """Writes all of the paths or none of them. It counts as a heartbeat."""
        async with self._turn:
            self.check()
            before, self._mark = self._mark, f"w{secrets.token_hex(4)}"
            beat = self._now() | {f"marks/{self._mark}": True} | ({f"marks/{before}": None} if before else {})
            await in_thread(lambda: self._db.update(update | {f"heartbeat/{path}": beat[path] for path in beat}))

    async def tell_of_stop(self) -> None:
        """Tells the phone. Another computer still waits for the heartbeat to age, since this may be a restart."""
        self._stopped = True
        await self.write({"heartbeat/stopped": True})

    def _renew(self) -> None:
        """Blocks. It writes only over a heartbeat that it has seen, so two computers cannot both win."""
        began = time.time()
        beat = self._me | self._now() | {"version": 1}
        if self._etag is None:
            current, etag = self._db.get_tagged("heartbeat")
            self._stand_by_if_held(current)
        else:
            etag = self._etag
        for _ in range(5):
            written, current, etag = self._db.set_if_unchanged("heartbeat", etag, beat)
            if written:
                self._etag, self._renewed = etag, began
                return
            if self._stopped:  # the thread outlives its task, and another try would wipe that news out
                return
            self._stand_by_if_held(current)
            marks = current.get("marks") if isinstance(current, dict) else None
            if self._etag and isinstance(marks, dict) and marks.keys() - {self._mark}:
                raise LinkError("a write arrived late")
        raise LinkError("the heartbeat keeps changing")

    def check(self) -> None:
        """Raises if the lease may have lapsed. It uses the wall clock, since the monotonic one stops during sleep."""
        if abs(time.time() - self._renewed) > self._timing.offline * 0.75:
            raise LinkError("the heartbeat is overdue")

    def _now(self) -> dict[str, Any]:
        return {"beat": SERVER_TIME, "state_rev": self._coach.sessions.rev, "busy": self._dispatcher.busy}

    def _stand_by_if_held(self, current: Any) -> None:
        if not isinstance(current, dict) or current.get("relay") == self._me["relay"]:
            return
        beat = current.get("beat")
        # The server's clock made that time, so the server's clock says how old it is.
        if isinstance(beat, int | float) and self._db.server_time() - beat < self._timing.offline * 1000:
            raise StandByError(str(current.get("name") or "another computer")[:60])
