"""The sessions in the database, with their drafts and their index.

A session's state goes in the same write as the last of its chat, so the stored state says how much chat is there.
"""

import contextlib
import os
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import msgspec

from leetcode_coach.core.data import Data
from leetcode_coach.core.session import view
from leetcode_coach.core.session.state import Message, Session
from leetcode_coach.protocol.views import Draft
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.mirror.lease import Lease
from leetcode_coach.relay.mirror.link import Timing, as_text
from leetcode_coach.relay.overview import Overview
from leetcode_coach.relay.tracker import ProgressSnapshot

if TYPE_CHECKING:
    from leetcode_coach.integrations.firebase.database import Database

MOST_SESSIONS = 100
_MESSAGES_A_WRITE = 100
_ACTIVITY = attrgetter("active_at", "rev")


class _Published(msgspec.Struct):
    """As much of a stored view as says what is there."""

    rev: int = -1
    chat_count: int = 0
    thinking: bool = False
    oracle: dict[str, Any] | None = None
    last_message: Message | None = None
    """Work from a copy of the log can come before it, which moves it to another key."""


class SessionNodes:
    """Lives as long as one connection."""

    def __init__(self, coach: Coach, overview: Overview, lease: Lease, timing: Timing) -> None:
        self._coach = coach
        self._overview = overview
        self._lease = lease
        self._timing = timing
        self._published: dict[str, _Published] = {}
        self._sessions: dict[str, Session] = {}
        """Those that belong in the database, the most recently active first."""
        self._moved: dict[str, Session] = {}
        self._listing = Data()
        self._index = ""
        self.stale = True
        """Whether the logs must be read again. Else only the sessions that moved are looked at."""

    def note(self, session: Session) -> None:
        known = self._sessions.get(session.id)
        if not known or (known.current, known.live) != (session.current, session.live) or known.rev > session.rev:
            self.stale = True
        self._moved[session.id] = session

    def survey(self, db: "Database") -> None:
        """Blocks."""
        stored = db.get("sessions", shallow=True)
        self._published = {sid: _Published() for sid in stored} if isinstance(stored, dict) else {}
        for sid in self._wanted().keys() & self._published.keys():
            self._published[sid] = _stored(db, f"sessions/{sid}/")

    async def update(self, drafts: dict[str, Draft], snapshot: ProgressSnapshot) -> dict[str, Any]:
        """The paths that differ from what was last written. Most of a long backlog is written here, in parts."""
        moved, self._moved = self._moved, {}
        update: dict[str, Any] = {}
        if self.stale:
            update, moved = self._read_shelf(snapshot), self._sessions
        elif moved:
            latest_first = sorted((self._sessions | moved).values(), key=_ACTIVITY, reverse=True)
            self._sessions = {session.id: session for session in latest_first}
        for sid, session in moved.items():
            update |= await self._level(f"sessions/{sid}/", session, self._published[sid])
        for sid in drafts.keys() & self._sessions.keys():
            update.setdefault(f"sessions/{sid}/draft", as_text(drafts[sid]))
        if (index := self._index_text()) != self._index:
            update["index"] = self._index = index
        return update

    def _read_shelf(self, snapshot: ProgressSnapshot) -> dict[str, Any]:
        """Returns the paths that remove the sessions no longer wanted, and the drafts of those newly wanted."""
        self.stale = False
        before, self._sessions = self._sessions, self._wanted()
        self._listing = self._overview.sessions(snapshot)
        update: dict[str, Any] = {f"sessions/{sid}": None for sid in self._published.keys() - self._sessions.keys()}
        self._published = {sid: self._published.get(sid, _Published()) for sid in self._sessions}
        # An ended session may come back, as when its log is read again or the clock is set back.
        for sid in self._sessions.keys() - before.keys():
            if (draft := self._coach.drafts.get(sid)).version:
                update[f"sessions/{sid}/draft"] = as_text(draft)
        return update

    def _wanted(self) -> dict[str, Session]:
        since = self._coach.deps.clock_ms() - self._timing.keep_ended * 1000
        recent = (session for _, log in self._coach.sessions.recent() for session in reversed(log.states.values()))
        kept = [session for session in recent if (session.live or session.active_at > since) and _is_key(session.id)]
        return {session.id: session for session in kept[:MOST_SESSIONS]}

    async def _level(self, prefix: str, session: Session, published: _Published) -> dict[str, Any]:
        """The paths that bring one session up to date."""
        now = (session.rev, len(session.chat), session.id in self._coach.thinking, self._coach.oracles.status(session))
        if (published.rev, published.chat_count, published.thinking, published.oracle) == now:
            return {}
        shorter = published.chat_count > len(session.chat)
        if published.rev < 0 or shorter or published.last_message not in (None, _nth(session, published.chat_count)):
            published.chat_count = 0
            if published.rev >= 0:  # what is there was rewritten
                await self._lease.write({f"{prefix}chat": None})
        chat = [(f"{prefix}chat/{key}", each) for key, each in view.chat(session, published.chat_count).items()]
        while len(chat) > _MESSAGES_A_WRITE:
            await self._lease.write(dict(chat[:_MESSAGES_A_WRITE]))
            del chat[:_MESSAGES_A_WRITE]
        state = self._coach.view(session)
        published.rev, published.chat_count = session.rev, len(session.chat)
        published.last_message = _nth(session, len(session.chat))
        published.thinking, published.oracle = bool(state.get("thinking")), state.get("oracle")
        return dict(chat) | {f"{prefix}state": as_text(state)}

    def _index_text(self) -> str:
        """Without what changes at every turn, or names a path on this computer."""
        listed = {each["id"]: each for each in self._listing["sessions"]}
        kept = ("id", "slug", "title", "step", "live")
        folder = f"{self._coach.sessions.folder}{os.sep}"
        sessions = [
            {name: each[name] for name in kept} | {"warnings": [text.replace(folder, "") for text in each["warnings"]]}
            for sid in self._sessions
            if (each := listed.get(sid))
        ]
        return as_text({"sessions": sessions, "status": self._listing["status"]})


def _nth(session: Session, number: int) -> Message | None:
    return session.chat[number - 1] if number else None


def _stored(db: "Database", prefix: str) -> _Published:
    with contextlib.suppress(msgspec.DecodeError, TypeError):
        if db.get(f"{prefix}chat/m0001", shallow=True):  # else someone deleted it under a later state
            return msgspec.json.decode(db.get(f"{prefix}state"), type=_Published)
    return _Published()


def _is_key(text: str) -> bool:
    """Another writer's log may hold a session id that the database cannot have as a key."""
    return text.isprintable() and not set(text) & set(".$#[]/") and 0 < len(text) < 100
