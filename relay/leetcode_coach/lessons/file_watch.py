"""Noticing that a repo lesson's real file was changed outside it, which no request tells of."""

import threading
from collections.abc import Callable

from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.lesson.view import FileState
from leetcode_coach.lessons.workspace import Workspace

_SECONDS = 1.5


class FileWatch:
    """Its thread runs only while some live lesson has a real file."""

    def __init__(
        self, workspace: Workspace, held: Callable[[], list[Lesson]], changed: Callable[[Lesson], None]
    ) -> None:
        self._workspace, self._held, self._changed = workspace, held, changed
        self._mutex = threading.Lock()
        self._closed = threading.Event()
        self._running = False
        self._told: dict[str, FileState | None] = {}

    def follow(self, lesson: Lesson) -> None:
        """Called whenever the lesson's listeners are told of it."""
        if not (lesson.live and lesson.real_file):
            return
        with self._mutex:
            self._told[lesson.id] = self._workspace.file_state(lesson)
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, name="lesson files", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        while not self._closed.wait(_SECONDS):
            with self._mutex:
                watched = [each for each in self._held() if each.live and each.real_file]
                before, self._told = self._told, {each.id: self._workspace.file_state(each) for each in watched}
                news = [each for each in watched if before.get(each.id) != self._told[each.id]]
                self._running = bool(watched)
            if not watched:
                return
            for lesson in news:
                self._changed(lesson)
