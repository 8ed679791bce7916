"""Where a step's code is saved: in place for a repo lesson, and otherwise in a folder that ends with it."""

import shutil
from pathlib import Path

from leetcode_coach.core import languages
from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson.document import PROSE, Document
from leetcode_coach.core.lesson.effects import Origin
from leetcode_coach.core.lesson.events import Synced
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.lesson.view import FileState
from leetcode_coach.files import lines
from leetcode_coach.lessons import repository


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
