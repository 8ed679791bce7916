"""Keeping the database up to date with the logs.

Changes are not queued: each write is the difference between how things stand and what was last written, so a slow
database costs no memory.
"""

import asyncio

from leetcode_coach.core.session.state import Session
from leetcode_coach.engine.feed import Change, DraftChanged, SessionChanged
from leetcode_coach.integrations.firebase.database import Database
from leetcode_coach.protocol.results import Result
from leetcode_coach.protocol.views import Draft
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.kinds import Lessons, Sessions
from leetcode_coach.relay.mirror.lease import Lease
from leetcode_coach.relay.mirror.link import Timing, as_text, in_thread
from leetcode_coach.relay.mirror.nodes import Nodes
from leetcode_coach.relay.overview import Overview

_OBSOLETE_NODES = ("state", "chat")
"""Version 0.1.0 could keep a copy of the latest session here."""


class Publisher:
    """A publisher lives as long as one connection. A new one finds out for itself what the database lacks."""

    def __init__(self, db: Database, coach: Coach, overview: Overview, lease: Lease, timing: Timing) -> None:
        self._db = db
        self._overview = overview
        self._lease = lease
        self._loop = asyncio.get_running_loop()
        self._work, self._progress_is_stale = asyncio.Event(), asyncio.Event()
        self._session_kind, self._lesson_kind = Sessions(coach, overview), Lessons(coach)
        self._sessions = Nodes(self._session_kind, coach, lease, timing)
        self._lessons = Nodes(self._lesson_kind, coach, lease, timing)
        self._drafts: dict[str, Draft] = {}
        self._answers: dict[str, Result | None] = {}
        self._pack_hash: object = None
        self._reminders: object = None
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
        """Stores a request's result. None deletes the request."""
        self._answers[rid] = result
        self._work.set()

    def sweep(self) -> None:
        """Compares everything, to find changes that the feed did not announce."""
        self._sessions.stale = True
        self._work.set()
        self._progress_is_stale.set()

    def _note_change(self, session: Session, moves_progress: bool) -> None:
        self._sessions.note(session)
        self._work.set()
        if moves_progress:
            self._progress_is_stale.set()

    def _note_draft(self, sid: str, draft: Draft) -> None:
        self._drafts[sid] = draft
        self._work.set()

    async def catch_up(self) -> None:
        self._pack_hash = await in_thread(lambda: self._db.get("pack/hash"))
        await self._read_progress()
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
        """Runs apart from the sessions, so that no answer waits while the logs are searched."""
        while True:
            await self._progress_is_stale.wait()
            self._progress_is_stale.clear()
            await self._read_progress()

    async def _read_progress(self) -> None:
        overview = self._overview
        pack, snapshot, reminders, home = await in_thread(
            lambda: (overview.pack(), overview.tracker.current(), overview.reminders(), overview.lesson_home())
        )
        if pack.hash != self._pack_hash:  # the learner's own problems change it
            await self._lease.write({"pack": {"hash": pack.hash, "data": pack.json.decode()}})
            self._pack_hash = pack.hash
        if (snapshot.progress, reminders) != (self._session_kind.progress.progress, self._reminders):
            self._progress = as_text(snapshot.progress | {"reminders": reminders})
        if (snapshot, reminders, home) != (self._session_kind.progress, self._reminders, self._lesson_kind.home):
            self._session_kind.progress, self._reminders, self._lesson_kind.home = snapshot, reminders, home
            self._sessions.stale = True  # the index holds each problem's status
            self._work.set()

    async def _follow_changes(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            await self._flush()

    def _survey(self) -> None:
        """Learns what the database holds. It blocks."""
        self._lessons.survey(self._db)
        if self._db.get("progress") == self._progress:
            self._progress = None
        self._sessions.survey(self._db)

    async def _flush(self) -> None:
        # Taken first: the states that follow are then at least as new as any result that goes out with them.
        answers, self._answers = self._answers, {}
        drafts, self._drafts = self._drafts, {}
        self._lessons.stale = True  # the learner's real file may have changed, which the feed does not tell
        update = await self._sessions.update(drafts) | await self._lessons.update(drafts)
        if self._progress:
            update["progress"], self._progress = self._progress, None
        for rid, result in answers.items():
            update |= {f"requests/{rid}/result": as_text(result)} if result else {f"requests/{rid}": None}
        if update:
            await self._lease.write(update)
