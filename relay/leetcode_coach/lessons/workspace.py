"""Where a step's code is saved: in place for a repo lesson, and otherwise in a folder that ends with it."""

import shutil
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from leetcode_coach.core import languages
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson.document import PROSE, Document
from leetcode_coach.core.lesson.events import Synced
from leetcode_coach.core.lesson.state import Lesson, Work
from leetcode_coach.core.lesson.view import FileState
from leetcode_coach.files import lines
from leetcode_coach.lessons import repository


@dataclass(frozen=True)
class Origin:
    """Where code that is to be saved came from."""

    dev: str
    reading: str | None
    """The digest of the file that it began from, if the request names one."""
    made_at: int | None
    """When the request was made, if it came straight here and so waited in no queue."""

    def follows(self, work: Work) -> bool:
        """Whether it was written knowing the file as the lesson now has it.

        A device may queue several saves from one reading, so its own saves since then do not count against it.
        """
        change = work.change
        is_own = change is not None and change.dev == self.dev
        if self.reading is not None:
            return self.reading == work.digest or bool(change and is_own and self.reading in change.replaced)
        if not change or is_own or self.dev in change.read_by:
            return True
        return self.made_at is not None and self.made_at >= change.at


class Workspace:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch

    def check(self, root: str, document: Document) -> None:
        """Raises a Refusal for a file that a repo lesson could not edit."""
        for name in {step.file for step in document.steps if step.file and root}:
            repository.read(Path(root), name)

    def opened(self, lesson: Lesson, dev: str | None = None) -> Synced | None:
        """Reads the open step's file from the repository, if the step has one."""
        if not (lesson.start.root and lesson.step and lesson.step.file):
            return None
        text, digest = repository.read(Path(lesson.start.root), lesson.step.file)
        return Synced(digest, lesson.step.starter_code if text is None else text, dev)

    def file_state(self, lesson: Lesson) -> FileState | None:
        """Compares the open step's file in the repository with what the lesson last read or saved."""
        if not (lesson.live and lesson.real_file):
            return None
        try:
            text, digest = repository.read(Path(lesson.start.root), lesson.real_file)
        except Refusal:
            return "changed"
        return "missing" if text is None else "same" if digest == lesson.work.digest else "changed"

    def path(self, lesson: Lesson) -> Path | None:
        step = lesson.step
        if not step or (step.language == PROSE and not step.file):
            return None
        if lesson.start.root and step.file:
            return Path(lesson.start.root, step.file)
        name = step.file or f"step_{lesson.current}{languages.suffix_for(step.language)}"
        return self._scratch / lesson.id / name

    def save(self, lesson: Lesson, code: str, origin: Origin) -> Synced | None:
        step, path = lesson.step, self.path(lesson)
        if step and step.file and lesson.start.root:
            expected = lesson.work.digest if origin.follows(lesson.work) else None
            return Synced(repository.save(Path(lesson.start.root), step.file, code, expected), dev=origin.dev)
        if step and path:
            beside = {self._scratch / lesson.id / name: text for name, text in step.files.items()}
            for each, text in (beside | {path: code}).items():
                with lines.as_advice(each):
                    lines.make_folder(each.parent)
                    each.write_text(text, "utf-8")
        return None

    def discard(self, lesson: Lesson) -> None:
        """Deletes the lesson's scratch folder. The code stays in the log, and on the last page."""
        shutil.rmtree(self._scratch / lesson.id, ignore_errors=True)


def files_beside(lesson: Lesson) -> dict[str, str]:
    """Returns the files that a bash script finds: those of this step and of those before it."""
    files: dict[str, str] = {}
    for n, step in enumerate(lesson.document.steps[: lesson.current], 1):
        files |= step.files | ({step.file: code} if step.file and (code := lesson.work_on(n).code) else {})
    return {str(PurePosixPath(name)): text for name, text in files.items()}
