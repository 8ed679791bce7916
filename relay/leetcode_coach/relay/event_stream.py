"""The engine's feed as server-sent events, behind `GET /coach/events`."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncGenerator, Callable
from functools import cache

import msgspec

from leetcode_coach.core.session import view
from leetcode_coach.engine.feed import Change, DraftChanged, LessonChanged, SessionChanged
from leetcode_coach.protocol.feed import ChangeEvent, DraftEvent, LessonEvent, SnapshotEvent
from leetcode_coach.relay.coach import Coach

BACKLOG = 256
"""So many changes are kept for the listeners to share. One that falls further behind gets a snapshot instead."""
QUIET_SECONDS = 5


class EventStream:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._loop = asyncio.get_running_loop()
        self._run = secrets.token_hex(4)
        self._events: deque[Callable[[], bytes]] = deque(maxlen=BACKLOG)
        """Each is written out when it is first read, and so only once, however many listen."""
        self._count = 0
        self._listeners = 0
        self._news = asyncio.Event()
        self._beat: asyncio.TimerHandle | None = None
        self._closed = False
        coach.feed.listeners.append(self._changed)

    def close(self) -> None:
        self._coach.feed.listeners.remove(self._changed)
        self._closed = True
        self._wake()

    async def listen(self, last_id: str) -> AsyncGenerator[bytes, None]:
        """An id that is too old, or from another run of the relay, starts with a snapshot."""
        run, _, number = last_id.partition("-")
        seen = int(number) if run == self._run and number.isdecimal() and len(number) < 20 else -1
        self._listeners += 1
        self._beat = self._beat or self._loop.call_later(QUIET_SECONDS, self._keep_alive)
        try:
            while not self._closed:
                if 0 < (behind := self._count - seen) <= len(self._events):
                    seen += 1
                    yield self._events[-behind]()
                elif behind:
                    seen = self._count
                    states = [self._coach.view(session) for session in self._coach.recent_sessions() if session.live]
                    yield self._text(seen, "snapshot", SnapshotEvent(states))
                else:
                    await self._news.wait()
                    if seen == self._count:
                        yield b": still here\n\n"
        finally:
            self._listeners -= 1

    def _changed(self, change: Change) -> None:
        self._loop.call_soon_threadsafe(self._add, change)

    def _add(self, change: Change) -> None:
        self._count = number = self._count + 1
        self._events.append(cache(lambda: self._text(number, *self._content(change))))
        self._wake()

    def _content(self, change: Change) -> tuple[str, object]:
        match change:
            case SessionChanged(_, session):
                chat = view.chat(session, change.messages_before)
                return "change", ChangeEvent(session.id, self._coach.view(session), chat)
            case LessonChanged(_, lesson):
                return "lesson", LessonEvent(lesson.id, self._coach.lessons.view(lesson))
            case DraftChanged(draft_id, draft):
                return "draft", DraftEvent(draft_id, draft)

    def _text(self, number: int, name: str, data: object) -> bytes:
        return f"id: {self._run}-{number}\nevent: {name}\ndata: ".encode() + msgspec.json.encode(data) + b"\n\n"

    def _wake(self) -> None:
        self._news.set()
        self._news.clear()

    def _keep_alive(self) -> None:
        """One timer serves all listeners. Writing is also how we learn that one has gone."""
        self._beat = None
        if self._listeners and not self._closed:
            self._beat = self._loop.call_later(QUIET_SECONDS, self._keep_alive)
            self._wake()
            self._coach.sessions.recent()  # takes in what other programs have appended
