"""The learner's code between runs. It is on disk before it is sent, so a refusal or a crash loses nothing."""

import contextlib
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from leetcode_coach.core import languages
from leetcode_coach.errors import CoachError
from leetcode_coach_clients.source import read_code

_SUFFIXES = {
    "python3": "py",
    "javascript": "js",
    "typescript": "ts",
    "golang": "go",
    "rust": "rs",
    "csharp": "cs",
}


class Draft:
    def __init__(self, folder: Path, sid: str, lang: str, starter: str) -> None:
        suffix = "sql" if lang in languages.SQL else _SUFFIXES.get(lang, lang)
        self._own = folder / "drafts" / f"{sid}.{suffix}"
        self._starter = starter
        self.path = self._own
        """What `/run` and `/edit` work on: the draft, or the file that was last run."""

    def keep(self, code: str) -> None:
        """The draft that it replaces is kept beside it."""
        with contextlib.suppress(FileNotFoundError):
            shutil.copyfile(self._own, self._own.with_name(f"{self._own.name}.previous"))
        self._own.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._own.write_text(code, "utf-8", errors="replace")
        self.path = self._own

    def code(self, file: Path | None = None) -> str:
        if file is None and not self.path.exists():
            raise CoachError("There is no code yet. Paste some, or /edit, or /run FILE.")
        code = read_code(file or self.path)
        self.path = file or self.path
        if code.strip() == self._starter.strip():
            raise CoachError("That is still the starter, so I have not run it. /edit opens it again.")
        return code

    def edit(self) -> None:
        if not self.path.exists():
            self.keep(self._starter)
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or _any_editor()
        try:
            status = subprocess.call([*shlex.split(editor), self.path])
        except (OSError, ValueError):
            raise CoachError(f"Cannot start {editor}. Set EDITOR, or edit {self.path} and /run.") from None
        if status:
            raise CoachError("The editor ended with an error, so I have not run the code. /run does.")


def _any_editor() -> str:
    return next(filter(shutil.which, ("nano", "editor")), "vi")
