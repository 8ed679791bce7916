"""Where a step's code is saved: in place for a repo lesson, and otherwise in a folder that ends with it."""

import shutil
from pathlib import Path, PurePosixPath

from leetcode_coach.lessons import repository
from leetcode_coach.lessons.document import PROSE, Document
from leetcode_coach.lessons.events import Synced
from leetcode_coach.lessons.state import Lesson
from leetcode_coach.store import lines

_SUFFIXES = {"python3": "py", "javascript": "js", "bash": "sh"}


class Workspace:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch

    def check(self, root: str, document: Document) -> None:
        """Raises a Refusal for a file that a repo lesson could not edit."""
        for name in {step.file for step in document.steps if step.file and root}:
            repository.read(Path(root), name)

    def opened(self, lesson: Lesson) -> Synced | None:
        """The open step's real file, if it has one."""
        if not (lesson.start.root and lesson.step and lesson.step.file):
            return None
        text, digest = repository.read(Path(lesson.start.root), lesson.step.file)
        return Synced(digest, lesson.step.starter_code if text is None else text)

    def path(self, lesson: Lesson) -> Path | None:
        step = lesson.step
        if not step or (step.language == PROSE and not step.file):
            return None
        if lesson.start.root and step.file:
            return Path(lesson.start.root, step.file)
        name = step.file or f"step_{lesson.current}.{_SUFFIXES.get(step.language, 'txt')}"
        return self._scratch / lesson.id / name

    def save(self, lesson: Lesson, code: str) -> Synced | None:
        step, path = lesson.step, self.path(lesson)
        if step and step.file and lesson.start.root:
            return Synced(repository.save(Path(lesson.start.root), step.file, code, lesson.work.digest))
        if step and path:
            beside = {self._scratch / lesson.id / name: text for name, text in step.files.items()}
            for each, text in (beside | {path: code}).items():
                with lines.as_advice(each):
                    lines.make_folder(each.parent)
                    each.write_text(text, "utf-8")
        return None

    def discard(self, lesson: Lesson) -> None:
        """The code stays in the log, and on the last page."""
        shutil.rmtree(self._scratch / lesson.id, ignore_errors=True)


def files_beside(lesson: Lesson) -> dict[str, str]:
    """What a bash script finds: the files of this step and of those before it."""
    files: dict[str, str] = {}
    for n, step in enumerate(lesson.document.steps[: lesson.current], 1):
        files |= step.files | ({step.file: code} if step.file and (code := lesson.work_on(n).code) else {})
    return {str(PurePosixPath(name)): text for name, text in files.items()}
