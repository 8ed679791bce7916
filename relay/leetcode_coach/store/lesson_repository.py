"""The folder of lessons' logs. Every live lesson stays in memory, and so do the latest that have ended."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.engine.replay import DamagedError
from leetcode_coach.store.lesson_format import ID, LessonFormat, LessonListing, LessonReplay
from leetcode_coach.store.log import Log
from leetcode_coach.store.repository import Repository

RECENT = 20


class LessonRepository(Repository[Lesson, LessonListing]):
    def __init__(self, folder: Path, on_change: Callable[[Lesson | None, Lesson], None]) -> None:
        super().__init__(folder, LessonFormat(), on_change)
        self._surveyed = False

    def log_for(self, lesson_id: str) -> Log[Lesson]:
        name = f"{lesson_id}.jsonl"
        return self._logs.get(name) or self._new_log(name)

    def find(self, session_id: str) -> Log[Lesson] | None:
        if not ID.fullmatch(session_id):
            return None
        self._look_for_copies()
        log = self.log_for(session_id)
        return self._hold(log) if log.last or log.read() else None

    def as_of(self, lesson_id: str, rev: int) -> Lesson | None:
        log = self.log_for(lesson_id)
        if not log.last or rev >= log.last.rev:
            return log.last
        past = LessonReplay(lesson_id)
        for line in log.history.split(b"\n"):
            if past.last and past.last.rev >= rev:
                break
            with contextlib.suppress(DamagedError):
                past.feed(line)
        return past.last

    def recent(self) -> list[Lesson]:
        """Every live lesson, and those that ended among the most recently active. The latest comes first.

        The first call reads every log.
        """
        listing = self._listing()
        if not self._surveyed:
            for name in listing.by_log:
                self._log(name).refresh()
            self._surveyed = True
        kept = []
        for n, (lesson, log) in enumerate(self._latest()):
            if n < RECENT or lesson.live:
                kept.append(lesson)
            else:
                self._logs.pop(log.name, None)
        return kept
