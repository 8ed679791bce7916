"""The stream of changes behind `GET /coach/events`."""

import asyncio
import contextlib
import secrets
import threading
from collections import deque
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from functools import cached_property

import msgspec

from leetcode_coach.core import view
from leetcode_coach.core.state import Session
from leetcode_coach.relay.coach import Coach
from leetcode_coach.store.drafts import Draft

BACKLOG = 256
"""Changes kept for listeners, who share them. One that falls further behind gets a snapshot instead."""
QUIET_SECONDS = 5


@dataclass
class _Event:
    name: str
    make: Callable[[], object]

    @cached_property
    def data(self) -> bytes:
        """Worked out when first read, so a turn with no listener pays nothing."""
        return msgspec.json.encode(self.make())


class Feed:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._run = secrets.token_hex(4)
        self._changes: deque[_Event] = deque(maxlen=BACKLOG)
        self._count = 0
        self._news = asyncio.Event()
        self._mutex = threading.Lock()
        self._listeners = 0
        self._closed = False
        self._loop = asyncio.get_running_loop()
        coach.listeners.append(self)
        coach.lesson_listeners.append(
            lambda lesson: self._add(
                _Event("lesson", lambda: {"lesson": lesson.id, "view": coach.lessons.view(lesson)})
            )
        )

    def close(self) -> None:
        self._closed = True
        self._news.set()

    def changed(self, session: Session, messages_before: int) -> None:
        def data() -> object:
            state, chat = self._coach.view(session), view.chat(session, messages_before)
            return {"session": session.id, "state": state, "chat": chat}

        self._add(_Event("change", data))

    def drafted(self, sid: str, draft: Draft) -> None:
        self._add(_Event("draft", lambda: {"session": sid, "draft": draft}))

    def _add(self, event: _Event) -> None:
        with self._mutex:
            self._changes.append(event)
            self._count += 1
        if self._listeners:  # waking the loop for nobody would cost the turn a thread switch
            self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def listen(self, last_id: str) -> AsyncGenerator[bytes, None]:
        """Server-sent events. An id from another run of the relay, or too old, starts with a snapshot."""
        run, _, number = last_id.partition("-")
        seen = int(number) if run == self._run and number.isdecimal() and len(number) < 20 else -1
        self._listeners += 1
        try:
            while not self._closed:
                with self._mutex:
                    count, behind = self._count, self._count - seen
                    change = self._changes[-behind] if 0 < behind <= len(self._changes) else None
                if change:
                    seen += 1
                    yield self._event(change.name, change.data, seen)
                elif behind:
                    seen = count
                    yield self._event("snapshot", self._snapshot(), seen)
                elif not await self._wait():
                    self._coach.shelf.recent()  # folds in what other programs have appended
                    yield b": still here\n\n"
        finally:
            self._listeners -= 1

    async def _wait(self) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(QUIET_SECONDS):
                return await self._news.wait()
        return False

    def _snapshot(self) -> bytes:
        states = [self._coach.view(session) for session, _ in self._coach.shelf.recent() if session.live]
        return msgspec.json.encode({"states": states})

    def _event(self, name: str, data: bytes, number: int) -> bytes:
        return f"id: {self._run}-{number}\nevent: {name}\ndata: ".encode() + data + b"\n\n"
