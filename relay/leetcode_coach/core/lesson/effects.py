"""The work that the rules of a lesson ask for: running code, checking a patch, and using the learner's files."""

from dataclasses import dataclass, field
from typing import TypeVar

from leetcode_coach.core.effects import EffectRequest
from leetcode_coach.core.lesson.document import Document, Feedback, Step
from leetcode_coach.core.lesson.events import Acted, Noted, Synced
from leetcode_coach.core.lesson.state import Lesson, Work
from leetcode_coach.core.run import Results

T = TypeVar("T")


@dataclass(frozen=True)
class Origin:
    """Where code that is to be saved came from."""

    dev: str
    reading: str | None
    """The digest of the file that it began from, if the request names one."""
    made_at: int | None
    """When the request was made, if it came straight here and so waited in no queue."""

    def follows(self, work: Work) -> bool:
        """Whether the code was written with knowledge of the file as the lesson now has it.

        A device may queue several saves from one reading, so its own saves since then do not count against it.
        """
        change = work.change
        is_own = change is not None and change.dev == self.dev
        if self.reading is not None:
            return self.reading == work.digest or bool(change and is_own and self.reading in change.replaced)
        if not change or is_own or self.dev in change.read_by:
            return True
        return self.made_at is not None and self.made_at >= change.at


class LessonEffect(EffectRequest[T]):
    pass


@dataclass
class RunStepRequest(LessonEffect[Results]):
    step: Step
    code: str
    files: dict[str, str]
    in_project: bool


@dataclass
class SaveRequest(LessonEffect[Synced | None]):
    """Saves the open step's code. The outcome is an event only if the step has a real file."""

    lesson: Lesson = field(compare=False)
    step: int
    code: str
    origin: Origin


@dataclass
class ReloadRequest(LessonEffect[Synced | None]):
    """Reads the open step's real file again, because the learner asked."""

    lesson: Lesson
    dev: str


@dataclass
class OpenFileRequest(LessonEffect[Synced | Noted]):
    """Reads the real file of a step that has just opened. If it cannot be read, the outcome says why."""

    lesson: Lesson = field(compare=False)
    rev: int


@dataclass
class BranchRequest(LessonEffect[None]):
    """Creates the git branch that is on offer."""

    lesson: Lesson = field(compare=False)


@dataclass
class CheckPatchRequest(LessonEffect[None]):
    """Refuses a patched document that names a file which cannot be edited, or that gives a solution away."""

    lesson: Lesson
    after: Document
    said: Feedback | None
    about: Acted | None
