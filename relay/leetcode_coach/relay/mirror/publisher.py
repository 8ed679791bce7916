"""Keeping the database level with the logs.

Changes are not queued: each write is the difference between how things stand and what was last written, so a slow
database costs no memory.
"""

import asyncio
from typing import TYPE_CHECKING

from leetcode_coach.core.data import Data
from leetcode_coach.core.session.state import Session
from leetcode_coach.engine.feed import Change, DraftChanged, SessionChanged
from leetcode_coach.protocol.results import Result
from leetcode_coach.protocol.views import Draft
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.lease import Lease
from leetcode_coach.relay.mirror.lesson_nodes import LessonNodes
from leetcode_coach.relay.mirror.link import Timing, as_text, in_thread
from leetcode_coach.relay.mirror.session_nodes import SessionNodes
from leetcode_coach.relay.overview import Overview
from leetcode_coach.relay.tracker import ProgressSnapshot

if TYPE_CHECKING:
    from leetcode_coach.integrations.firebase.database import Database

_OBSOLETE_NODES = ("state", "chat")
"""Version 0.1.0 could keep a copy of the latest session here."""


class Publisher:
    """Lives as long as one connection. A new one finds out for itself what the database lacks."""

    def __init__(self, db: "Database", coach: Coach, overview: Overview, lease: Lease, timing: Timing) -> None:
        self._db = db
        self._overview = overview
        self._lease = lease
        self._loop = asyncio.get_running_loop()
        self._work, self._look_again = asyncio.Event(), asyncio.Event()
        self._sessions = SessionNodes(coach, overview, lease, timing)
        self._lessons = LessonNodes(coach, timing)
        self._drafts: dict[str, Draft] = {}
        self._answers: dict[str, Result | None] = {}
        self._pack_hash: object = None
        self._snapshot, self._reminders = ProgressSnapshot(), Data()
        self._progress: str | None = None
        """The `progress` node, while it waits to be written."""

    def changed(self, change: Change) -> None:
        match change:
            case SessionChanged(_, session):
                self._loop.call_soon_threadsafe(self._note_change, session, self._overview.tracker.behind)
            case DraftChanged(draft_id, draft):
                self._loop.call_soon_threadsafe(self._note_draft, draft_id, draft)
            case _:
                self._loop.call_soon_threadsafe(self.sweep)

    def answer(self, rid: str, result: Result | None) -> None:
        """None deletes the request."""
        self._answers[rid] = result
        self._work.set()

    def sweep(self) -> None:
        """Looks at everything, for changes that nobody has told of."""
        self._sessions.stale = True
        self._work.set()
        self._look_again.set()

    def _note_change(self, session: Session, moves_progress: bool) -> None:
        self._sessions.note(session)
        self._work.set()
        if moves_progress:
            self._look_again.set()

    def _note_draft(self, sid: str, draft: Draft) -> None:
        self._drafts[sid] = draft
        self._work.set()

    async def catch_up(self) -> None:
        self._pack_hash = await in_thread(lambda: self._db.get("pack/hash"))
        await self._look()
        await in_thread(self._survey)
        await self._flush()
        await self._delete_obsolete_nodes()

    async def _delete_obsolete_nodes(self) -> None:
        stored = await in_thread(lambda: self._db.get("", shallow=True))
        if isinstance(stored, dict) and (left := stored.keys() & _OBSOLETE_NODES):
            await self._lease.write(dict.fromkeys(left))

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._follow_progress())
            await self._follow_changes()

    async def _follow_progress(self) -> None:
        """Apart from the sessions, so that no answer waits while the logs are looked through."""
        while True:
            await self._look_again.wait()
            self._look_again.clear()
            await self._look()

    async def _look(self) -> None:
        overview = self._overview
        pack, snapshot, reminders, home = await in_thread(
            lambda: (overview.pack(), overview.tracker.current(), overview.reminders(), overview.lesson_home())
        )
        if pack.hash != self._pack_hash:  # the learner's own problems change it
            await self._lease.write({"pack": {"hash": pack.hash, "data": pack.json.decode()}})
            self._pack_hash = pack.hash
        if (snapshot.progress, reminders) != (self._snapshot.progress, self._reminders):
            self._progress = as_text(snapshot.progress | {"reminders": reminders})
        if (snapshot, reminders, home) != (self._snapshot, self._reminders, self._lessons.home):
            self._snapshot, self._reminders, self._lessons.home = snapshot, reminders, home
            self._sessions.stale = True  # the index holds each problem's status
            self._work.set()

    async def _follow_changes(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            await self._flush()

    def _survey(self) -> None:
        """Blocks. Learns what the database holds."""
        self._lessons.survey(self._db)
        if self._db.get("progress") == self._progress:
            self._progress = None
        self._sessions.survey(self._db)

    async def _flush(self) -> None:
        # Taken first: the states that follow are then at least as new as any result that goes out with them.
        answers, self._answers = self._answers, {}
        drafts, self._drafts = self._drafts, {}
        update = await self._sessions.update(drafts, self._snapshot)
        update |= self._lessons.update(drafts)
        if self._progress:
            update["progress"], self._progress = self._progress, None
        for rid, result in answers.items():
            update |= {f"requests/{rid}/result": as_text(result)} if result else {f"requests/{rid}": None}
        if update:
            await self._lease.write(update)
