"""Noticing that a repo lesson's real file was changed outside the lesson, which no request tells of."""

import threading
from collections.abc import Callable

from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.lessons.workspace import Workspace

_SECONDS = 1.5


class FileWatch:
    """A thread looks at each live lesson's real file, until the lesson ends."""

    def __init__(
        self, workspace: Workspace, get: Callable[[str], Lesson | None], changed: Callable[[str], None]
    ) -> None:
        self._workspace, self._get, self._changed = workspace, get, changed
        self._closed = threading.Event()
        self._watched: dict[str, threading.Thread] = {}

    def follow(self, lesson: Lesson) -> None:
        thread = threading.Thread(target=self._watch, args=(lesson,), name="lesson file", daemon=True)
        if lesson.start.root and self._watched.setdefault(lesson.id, thread) is thread:
            thread.start()

    def close(self) -> None:
        self._closed.set()

    def _watch(self, lesson: Lesson) -> None:
        rev, state = lesson.rev, self._workspace.file_state(lesson)
        while not self._closed.wait(_SECONDS) and (latest := self._get(lesson.id)) and latest.live:
            now = self._workspace.file_state(latest)
            if now != state or (latest.rev != rev and now not in ("same", None)):
                self._changed(lesson.id)
            rev, state = latest.rev, now
        del self._watched[lesson.id]
