"""The stream of changes behind `GET /coach/events`."""

import asyncio
import secrets
import threading
from collections import deque
from collections.abc import AsyncGenerator, Callable

import msgspec

from leetcode_coach.core.session import view
from leetcode_coach.core.session.state import Session
from leetcode_coach.relay.coach import Coach
from leetcode_coach.relay.dispatch import Dispatcher
from leetcode_coach.store.drafts import Draft

BACKLOG = 256
"""Changes kept for listeners, who share them. One that falls further behind gets a snapshot instead."""
QUIET_SECONDS = 5


class _Event:
    """Worked out when first read, so a turn with no listener pays nothing, and one with many pays once."""

    __slots__ = ("_content", "_head")

    def __init__(self, run: str, number: int, name: str, make: Callable[[], object]) -> None:
        self._head = f"id: {run}-{number}\nevent: {name}\ndata: "
        self._content: Callable[[], object] | bytes = make

    def text(self) -> bytes:
        if not isinstance(self._content, bytes):
            self._content = b"%b%b\n\n" % (self._head.encode(), msgspec.json.encode(self._content()))
        return self._content


class Feed:
    def __init__(self, coach: Coach, dispatcher: Dispatcher) -> None:
        self._coach = coach
        self._dispatcher = dispatcher
        self._run = secrets.token_hex(4)
        self._changes: deque[_Event] = deque(maxlen=BACKLOG)
        self._count = 0
        self._mutex = threading.Lock()
        self._listeners = 0
        self._waiting: list[asyncio.Future[bool]] = []
        self._beat: asyncio.TimerHandle | None = None
        self._closed = False
        self._loop = asyncio.get_running_loop()
        coach.listeners.append(self)
        coach.lesson_listeners.append(
            lambda lesson: self._add("lesson", lambda: {"lesson": lesson.id, "view": coach.lessons.view(lesson)})
        )

    def close(self) -> None:
        self._closed = True
        self._wake()

    def changed(self, session: Session, messages_before: int) -> None:
        def data() -> object:
            state, chat = self._coach.view(session), view.chat(session, messages_before)
            return {"session": session.id, "state": state, "chat": chat}

        # New messages are the last thing that a request makes. `thinking` comes before its slow part, and cannot wait.
        self._add("change", data, with_result=len(session.chat) > messages_before)

    def drafted(self, sid: str, draft: Draft) -> None:
        self._add("draft", lambda: {"session": sid, "draft": draft})

    def _add(self, name: str, make: Callable[[], object], *, with_result: bool = False) -> None:
        with self._mutex:
            self._count += 1
            self._changes.append(_Event(self._run, self._count, name, make))
        if self._listeners:  # waking the loop for nobody would cost the turn a thread switch
            (self._dispatcher.call_with_result if with_result else self._loop.call_soon_threadsafe)(self._wake)

    def _wake(self, *, news: bool = True) -> None:
        waiting, self._waiting = self._waiting, []
        for future in waiting:
            if not future.done():
                future.set_result(news)

    def _keep_alive(self) -> None:
        """One timer for all listeners. Writing is also how we learn that one has gone."""
        self._beat = None
        if self._listeners and not self._closed:
            self._beat = self._loop.call_later(QUIET_SECONDS, self._keep_alive)
            self._wake(news=False)
            self._coach.shelf.recent()  # folds in what other programs have appended

    async def listen(self, last_id: str) -> AsyncGenerator[bytes, None]:
        """Server-sent events. An id from another run of the relay, or too old, starts with a snapshot."""
        run, _, number = last_id.partition("-")
        seen = int(number) if run == self._run and number.isdecimal() and len(number) < 20 else -1
        self._listeners += 1
        self._beat = self._beat or self._loop.call_later(QUIET_SECONDS, self._keep_alive)
        try:
            while not self._closed:
                with self._mutex:
                    count, behind = self._count, self._count - seen
                    change = self._changes[-behind] if 0 < behind <= len(self._changes) else None
                if change:
                    seen += 1
                    yield change.text()
                elif behind:
                    seen = count
                    yield _Event(self._run, seen, "snapshot", self._snapshot).text()
                else:
                    self._waiting.append(news := self._loop.create_future())
                    if not await news:
                        yield b": still here\n\n"
        finally:
            self._listeners -= 1

    def _snapshot(self) -> object:
        return {"states": [self._coach.view(session) for session, _ in self._coach.shelf.recent() if session.live]}
