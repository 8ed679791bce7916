"""Keeping the database level with the logs.

Changes are not queued: each write is the difference between the sessions and what was last written, so a slow
database costs no memory. A session's state goes in the same write as the last of its chat, so the stored state says
how much chat is there.
"""

import asyncio
import contextlib
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import msgspec

from leetcode_coach.core import view
from leetcode_coach.core.state import Session
from leetcode_coach.core.turn import Data
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.lease import Lease
from leetcode_coach.relay.mirror.lesson_nodes import LessonNodes
from leetcode_coach.relay.mirror.link import Timing, as_text, in_thread
from leetcode_coach.relay.overview import Overview
from leetcode_coach.relay.protocol import Result
from leetcode_coach.relay.tracker import Reckoning
from leetcode_coach.store.drafts import Draft

if TYPE_CHECKING:
    from leetcode_coach.cloud.database import Database

MOST_SESSIONS = 100
_MESSAGES_A_WRITE = 100
_ACTIVITY = attrgetter("active_at", "rev")
_LEGACY = ""
"""The prefix of the single session that old clients read: `state` and `chat` at the root."""


class _Published(msgspec.Struct):
    """As much of a stored view as says what is there."""

    rev: int = -1
    chat_count: int = 0
    thinking: bool = False
    oracle: dict[str, Any] | None = None
    session: dict[str, Any] = msgspec.field(default_factory=dict)


class Publisher:
    """Lives as long as one connection. A new one finds out for itself what the database lacks."""

    def __init__(self, db: "Database", coach: Coach, overview: Overview, lease: Lease, timing: Timing) -> None:
        self._db = db
        self._coach = coach
        self._overview = overview
        self._lease = lease
        self._timing = timing
        self._loop = asyncio.get_running_loop()
        self._work = asyncio.Event()
        self._published: dict[str, _Published] = {}
        self._sessions: dict[str, Session] = {}
        """Those that belong in the database, the most recently active first."""
        self._moved: dict[str, Session] = {}
        self._shelf_unread = True
        """Between sweeps it looks only at the sessions that moved, so that the others cost a turn little."""
        self._drafts: dict[str, Draft] = {}
        self._answers: dict[str, Result | None] = {}
        self._index = ""
        self._listing = Data()
        self._pack_hash: object = None
        self._stale = asyncio.Event()
        self._reckoning, self._reminders = Reckoning(), Data()
        self._progress: str | None = None
        """The `progress` node, while it waits to be written."""
        self._legacy = _Published()
        self._lessons = LessonNodes(coach, timing)

    def lesson_changed(self, _: object) -> None:
        self._loop.call_soon_threadsafe(self.sweep)

    def changed(self, session: Session, messages_before: int) -> None:
        self._loop.call_soon_threadsafe(self._note_change, session, self._overview.tracker.behind)

    def drafted(self, sid: str, draft: Draft) -> None:
        self._loop.call_soon_threadsafe(self._note_draft, sid, draft)

    def answer(self, rid: str, result: Result | None) -> None:
        """None deletes the request."""
        self._answers[rid] = result
        self._work.set()

    def sweep(self) -> None:
        self._shelf_unread = True
        self._work.set()
        self._stale.set()

    def _note_change(self, session: Session, moves_progress: bool) -> None:
        known = self._sessions.get(session.id)
        if not known or (known.current, known.live) != (session.current, session.live) or known.rev > session.rev:
            self._shelf_unread = True
        self._moved.pop(session.id, None)
        self._moved[session.id] = session
        self._work.set()
        if moves_progress:
            self._stale.set()

    def _note_draft(self, sid: str, draft: Draft) -> None:
        self._drafts[sid] = draft
        self._shelf_unread |= sid not in self._sessions
        self._work.set()

    async def catch_up(self) -> None:
        self._pack_hash = await in_thread(lambda: self._db.get("pack/hash"))
        await self._look()
        await in_thread(self._survey)
        await self._flush()

    async def run(self) -> None:
        self._overview.watchers.append(self.sweep)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._follow_progress())
                await self._follow_sessions()
        finally:
            self._overview.watchers.remove(self.sweep)

    async def _follow_progress(self) -> None:
        """Apart from the sessions, so that no answer waits while the logs are looked through."""
        while True:
            await self._stale.wait()
            self._stale.clear()
            await self._look()

    async def _look(self) -> None:
        overview = self._overview
        pack, reckoning, reminders, home = await in_thread(
            lambda: (overview.pack(), overview.tracker.current(), overview.reminders(), overview.lesson_home())
        )
        if pack.hash != self._pack_hash:  # the learner's own problems change it
            await self._lease.write({"pack": {"hash": pack.hash, "data": pack.json.decode()}})
            self._pack_hash = pack.hash
        if self._note_progress(reckoning, reminders) or home != self._lessons.home:
            self._lessons.home, self._shelf_unread = home, True
            self._work.set()

    def _note_progress(self, reckoning: Reckoning, reminders: Data) -> bool:
        """Returns whether there is news."""
        if reckoning is self._reckoning and reminders == self._reminders:
            return False
        if (reckoning.progress, reminders) != (self._reckoning.progress, self._reminders):
            self._progress = as_text(reckoning.progress | {"reminders": reminders})
        self._reckoning, self._reminders = reckoning, reminders
        return True

    async def _follow_sessions(self) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            await self._flush()

    def _survey(self) -> None:
        """Blocks. Learns what the database holds."""
        self._lessons.survey(self._db)
        if self._db.get("progress") == self._progress:
            self._progress = None
        stored = self._db.get("sessions", shallow=True)
        self._published = {sid: _Published() for sid in stored} if isinstance(stored, dict) else {}
        for sid in self._wanted():
            if sid in self._published:
                self._published[sid] = self._stored(f"sessions/{sid}/")
        if self._coach.deps.settings.legacy_clients:
            self._legacy = self._stored(_LEGACY)

    def _stored(self, prefix: str) -> _Published:
        with contextlib.suppress(msgspec.DecodeError, TypeError):
            if self._db.get(f"{prefix}chat/m0001", shallow=True):  # else someone deleted it under a later state
                return msgspec.json.decode(self._db.get(f"{prefix}state"), type=_Published)
        return _Published()

    def _wanted(self) -> dict[str, Session]:
        """The most recently active first."""
        since = self._coach.deps.clock_ms() - self._timing.keep_ended * 1000
        recent = (session for _, log in self._coach.shelf.recent() for session in reversed(log.sessions.values()))
        kept = [session for session in recent if (session.live or session.active_at > since) and _is_key(session.id)]
        return {session.id: session for session in kept[:MOST_SESSIONS]}

    async def _flush(self) -> None:
        # Taken first: the states that follow are then at least as new as any result that goes out with them.
        answers, self._answers = self._answers, {}
        drafts, self._drafts = self._drafts, {}
        moved, self._moved = self._moved, {}
        update: dict[str, Any] = {}
        if self._shelf_unread:
            update, moved = self._read_shelf(drafts), self._sessions
        elif moved:
            latest_first = sorted((self._sessions | moved).values(), key=_ACTIVITY, reverse=True)
            self._sessions = {session.id: session for session in latest_first}
        for sid, session in moved.items():
            update |= await self._level(f"sessions/{sid}/", session, self._published[sid])
        update |= {f"sessions/{sid}/draft": as_text(drafts[sid]) for sid in drafts.keys() & self._sessions.keys()}
        if self._coach.deps.settings.legacy_clients and self._sessions:
            update |= await self._level_legacy(next(iter(self._sessions.values())))
        if (index := self._index_text()) != self._index:
            update["index"] = self._index = index
        update |= self._lessons.update(drafts)
        if self._progress:
            update["progress"], self._progress = self._progress, None
        for rid, result in answers.items():
            update |= {f"requests/{rid}/result": as_text(result)} if result else {f"requests/{rid}": None}
        if update:
            await self._lease.write(update)

    def _read_shelf(self, drafts: dict[str, Draft]) -> dict[str, Any]:
        """Returns the paths that remove the sessions no longer wanted, and adds the drafts of those newly wanted."""
        self._shelf_unread = False
        before, self._sessions = self._sessions, self._wanted()
        self._listing = self._overview.sessions(self._reckoning)
        # An ended session may come back, as when its log is read again or the clock is set back.
        stored = {sid: self._coach.drafts.get(sid) for sid in self._sessions.keys() - before.keys()}
        drafts |= {sid: draft for sid, draft in stored.items() if draft.version}
        gone = self._published.keys() - self._sessions.keys()
        self._published = {sid: self._published.get(sid, _Published()) for sid in self._sessions}
        return {f"sessions/{sid}": None for sid in gone}

    async def _level(self, prefix: str, session: Session, published: _Published) -> dict[str, Any]:
        """The paths that bring one session up to date. Most of a long backlog is written here, in parts."""
        now = (session.rev, len(session.chat), session.id in self._coach.thinking, self._coach.oracles.status(session))
        if (published.rev, published.chat_count, published.thinking, published.oracle) == now:
            return {}
        if published.rev < 0 or published.chat_count > len(session.chat):
            published.chat_count = 0
            if prefix == _LEGACY or published.rev >= 0:  # what is there is another session's, or was rewritten
                await self._lease.write({f"{prefix}chat": None})
        chat = [(f"{prefix}chat/{key}", each) for key, each in view.chat(session, published.chat_count).items()]
        while len(chat) > _MESSAGES_A_WRITE:
            await self._lease.write(dict(chat[:_MESSAGES_A_WRITE]))
            del chat[:_MESSAGES_A_WRITE]
        state = self._coach.view(session)
        published.rev, published.chat_count = session.rev, len(session.chat)
        published.thinking, published.oracle = bool(state.get("thinking")), state.get("oracle")
        return dict(chat) | {f"{prefix}state": as_text(state)}

    async def _level_legacy(self, session: Session) -> dict[str, Any]:
        if self._legacy.session.get("id") != session.id:
            self._legacy = _Published(session={"id": session.id})
        return await self._level(_LEGACY, session, self._legacy)

    def _index_text(self) -> str:
        """Without what changes at every turn, or names a path on this computer."""
        listed = {each["id"]: each for each in self._listing["sessions"]}
        kept = ("id", "slug", "title", "step", "live")
        sessions = [{name: listed[sid][name] for name in kept} for sid in self._sessions if sid in listed]
        return as_text({"sessions": sessions, "status": self._listing["status"]})


def _is_key(text: str) -> bool:
    """Another writer's log may hold a session id that the database cannot have as a key."""
    return text.isprintable() and not set(text) & set(".$#[]/") and 0 < len(text) < 100
