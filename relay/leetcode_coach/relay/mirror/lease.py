"""The heartbeat, which is also the right to serve a root: one computer holds it, and any other stands by."""

import contextlib
import socket
import time
import uuid
from pathlib import Path
from typing import TYPE_CHECKING, Any

from leetcode_coach.cloud.project import SERVER_TIME
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.relay.mirror.link import LinkError, Timing

if TYPE_CHECKING:
    from leetcode_coach.cloud.database import Database


class StandByError(LinkError):
    """Another computer serves this root."""


def _identity(folder: Path) -> str:
    """The same after a restart, and different on a computer to which the folder was copied."""
    machine = ""
    with contextlib.suppress(OSError, ValueError):
        machine = Path("/etc/machine-id").read_text("ascii")
    return uuid.uuid5(uuid.NAMESPACE_OID, f"{machine} {socket.gethostname()} {folder}").hex[:12]


class Lease:
    def __init__(self, db: "Database", coach: Coach, dispatcher: Dispatcher, started: int, timing: Timing) -> None:
        self._db = db
        self._coach = coach
        self._dispatcher = dispatcher
        self._timing = timing
        self._me = {"relay": _identity(coach.deps.relay_dir), "name": socket.gethostname(), "started": started}
        self._etag: str | None = None
        self._renewed = 0.0

    def renew(self) -> None:
        """Blocks. It writes only over a heartbeat that it has seen, so two computers cannot both win."""
        began = time.time()
        beat = self._me | self._now() | {"version": 1}
        if self._etag is None:
            current, etag = self._db.get_tagged("heartbeat")
            self._yield_to(current)
        else:
            etag = self._etag
        for _ in range(5):  # our own writes of a change move the tag too
            written, current, etag = self._db.set_if_unchanged("heartbeat", etag, beat)
            if written:
                self._etag, self._renewed = etag, began
                return
            self._yield_to(current)
        raise LinkError("the heartbeat keeps changing")

    def check(self) -> None:
        """Before acting for the root. By the wall clock, which unlike the monotonic one runs during sleep."""
        if abs(time.time() - self._renewed) > self._timing.offline * 0.75:
            raise LinkError("the heartbeat is overdue")

    def touch(self) -> dict[str, Any]:
        """The paths that make a write count as a heartbeat."""
        return {f"heartbeat/{name}": value for name, value in self._now().items()}

    def _now(self) -> dict[str, Any]:
        return {"beat": SERVER_TIME, "state_rev": self._coach.shelf.rev, "busy": self._dispatcher.busy}

    def _yield_to(self, current: Any) -> None:
        if not isinstance(current, dict) or current.get("relay") == self._me["relay"]:
            return
        beat = current.get("beat")
        # The server's clock made that time, so the server's clock says how old it is.
        if isinstance(beat, int | float) and self._db.server_time() - beat < self._timing.offline * 1000:
            raise StandByError(str(current.get("name") or "another computer")[:60])
