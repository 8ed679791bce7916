"""The learner's profile. It is worked out from the lessons' logs alone, so deleting a log forgets that lesson."""

import contextlib
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path

from leetcode_coach.config.settings import Settings
from leetcode_coach.core.commands import Guidance, Level
from leetcode_coach.core.data import Data
from leetcode_coach.core.errors import StorageError
from leetcode_coach.core.lesson import outcomes, view
from leetcode_coach.core.lesson.document import PROSE
from leetcode_coach.core.schedule import gaps
from leetcode_coach.core.schedule.gaps import Gap, Outcome
from leetcode_coach.engine.clock import local_time
from leetcode_coach.store.folder import stamps
from leetcode_coach.store.lesson_format import LessonFormat, LessonListing
from leetcode_coach.store.log import Log

_BRIEF_GAPS = 5


def folder_of(settings: Settings) -> Path:
    return settings.data_dir / "lessons"


def day_of(at: int) -> int:
    return local_time(at).toordinal()


@dataclass(frozen=True)
class _LessonSummary:
    at: int
    summary: Data
    chosen: tuple[Level, Guidance] | None
    languages: tuple[str, ...]
    worked_at: tuple[int, ...]
    outcomes: tuple[tuple[int, str, Outcome], ...]
    met: tuple[tuple[int, str], ...]
    """When each topic's step was solved."""


@lru_cache(2000)
def _summarize(path: Path, _stamps: tuple[int, ...]) -> _LessonSummary | None:
    if not (lesson := Log(path, LessonFormat()).read().get(path.stem)):
        return None
    document = lesson.document
    solved = [(step, work) for n, step in enumerate(document.steps, 1) if (work := lesson.work_on(n)).solved]
    about: Data = {"goal": document.goal, "learned": document.lessons_learned, "summary_md": document.summary_md}
    about["unchecked"] = sum(work.unchecked for _, work in solved)
    return _LessonSummary(
        lesson.start.at,
        view.summary(lesson) | about | {"day": local_time(lesson.start.at).date().isoformat(), "solved": len(solved)},
        (document.level, document.guidance) if document.phase != "intake" else None,
        tuple(step.language for step, _ in solved if step.language != PROSE),
        tuple(lesson.submitted_at),
        tuple(outcomes.of_topics(lesson)),
        tuple((work.at, step.topic) for step, work in solved if outcomes.is_topic(lesson, step)),
    )


class Profile:
    def __init__(self, settings: Settings, today: int) -> None:
        self._today = today
        folder, summaries = folder_of(settings), []
        for name, files in LessonListing(folder).by_log.items():
            with contextlib.suppress(OSError, StorageError):
                summaries.append(_summarize(folder / name, tuple(stamps(folder, files))))
        self._summaries = sorted(filter(None, summaries), key=lambda each: each.at)

    @cached_property
    def gaps(self) -> dict[str, Gap]:
        in_order = sorted((each for lesson in self._summaries for each in lesson.outcomes), key=lambda each: each[0])
        return gaps.from_outcomes((day_of(at), topic, outcome) for at, topic, outcome in in_order)

    @property
    def due(self) -> list[Gap]:
        """The gaps that are due for review, the most overdue first."""
        owed = (gap for gap in self.gaps.values() if not gap.mastered and gap.due <= self._today)
        return sorted(owed, key=lambda gap: (gap.due, gap.ease))

    @cached_property
    def met(self) -> dict[str, list[int]]:
        """Maps each topic to the days on which one of its steps was solved."""
        days: dict[str, list[int]] = {}
        for at, topic in (each for lesson in self._summaries for each in lesson.met):
            days.setdefault(topic, []).append(day_of(at))
        return days

    @property
    def chosen(self) -> tuple[Level, Guidance]:
        """The level and guidance that the learner chose most recently."""
        return next((each.chosen for each in reversed(self._summaries) if each.chosen), ("beginner", "balanced"))

    @property
    def streak(self) -> int:
        """Days in a row with a submit. Today is not missed until it is over."""
        days = {day_of(at) for lesson in self._summaries for at in lesson.worked_at}
        last = day = self._today if self._today in days else self._today - 1
        while day in days:
            day -= 1
        return last - day

    def brief(self) -> Data:
        """All that a model or an agent is told, unless the learner asks for more."""
        used = Counter(lang for lesson in self._summaries for lang in lesson.languages)
        return {
            "level": self.chosen[0],
            "guidance": self.chosen[1],
            "languages": [lang for lang, _ in used.most_common()],
            "streak": self.streak,
            "due_gaps": [gap.topic for gap in self.due[:_BRIEF_GAPS]],
        }

    def full(self) -> Data:
        kept = ("topic", "ease", "interval", "reviews", "mastered")
        listed = [
            {name: getattr(gap, name) for name in kept} | {"due": date.fromordinal(gap.due).isoformat()}
            for gap in self.gaps.values()
        ]
        return self.brief() | {
            "concepts": list(self.met),
            "gaps": listed,
            "lessons": [d.summary for d in self._summaries],
        }
