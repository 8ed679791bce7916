"""The learner's code between runs: on disk before it is sent, and shared with their other devices."""

import contextlib
import itertools
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote

from leetcode_coach.core import languages
from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.input_files import read_code
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.problem.screen import Screen

_SUFFIXES = {
    "python3": "py",
    "javascript": "js",
    "typescript": "ts",
    "golang": "go",
    "rust": "rs",
    "csharp": "cs",
    "bash": "sh",
    "text": "txt",
}
_TAKE_A_LINE = ("vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "kak")


class Draft:
    def __init__(self, folder: Path, session: Json, link: Link, screen: Screen) -> None:
        lang = session["lang"]
        suffix = "sql" if lang in languages.SQL else _SUFFIXES.get(lang, lang)
        self._own = folder / "drafts" / f"{quote(session['id'], safe='')}.{suffix}"
        self._sid: str = session["id"]
        self._starter: str = session["starter"]
        self._link = link
        self._screen = screen
        self._version = 0
        """The relay's version that the draft here follows from."""
        self.path = self._own
        """What `/run` and `/edit` work on: the draft, or the file that was last run."""

    def take(self, code: str) -> None:
        """Code that was pasted."""
        self._keep(code)
        self._share(code)

    def code(self, file: Path | None = None) -> str:
        if file is None:
            self._fetch()
            if not self.path.exists():
                raise CoachError("There is no code yet. Paste some, or /edit, or /run FILE.")
        return self._read(file or self.path)

    def _read(self, file: Path) -> str:
        code = read_code(file)
        self.path = file
        if code.strip() == self._starter.strip():
            raise CoachError("That is still the starter, so I have not run it. /edit opens it again.")
        self._share(code)
        return code

    def _keep(self, code: str) -> None:
        """Each draft that is replaced stays beside it, under a number."""
        self._own.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with contextlib.suppress(FileNotFoundError):
            self._own.rename(self._free_name())
        self._own.write_text(code, "utf-8", errors="replace")
        self.path = self._own

    def _fetch(self) -> None:
        """Takes the relay's draft if another device wrote it later than anything here."""
        theirs = self._link.get(f"/coach/draft?session={self._sid}")
        if theirs["version"] <= self._version:
            return
        if theirs["dev"] == self._link.device and self._own.exists():
            self._version = theirs["version"]
        elif not self.path.exists() or self.path.stat().st_mtime * 1000 <= theirs["at"]:
            if self._own.exists():
                self._screen.note(f"Using the newer code from your other device. Earlier drafts: {self._own.parent}")
            self._keep(theirs["code"])
            self._version = theirs["version"]

    def _share(self, code: str) -> None:
        result = self._link.send("draft_save", session=self._sid, code=code, base=self._version)
        if result.get("code") == "draft_conflict":
            theirs = result["draft"]
            if theirs["dev"] != self._link.device:
                self._set_aside(theirs)
            self._version = theirs["version"]
            self._share(code)
        elif result["ok"]:
            self._version = result["data"]["version"]

    def _set_aside(self, theirs: Json) -> None:
        aside = self._free_name()
        aside.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        aside.write_text(theirs["code"], "utf-8")
        self._screen.trouble(f"Another device had changed the code too. Its version is kept in {aside}")

    def _free_name(self) -> Path:
        names = (self._own.with_stem(f"{self._own.stem}.{n}") for n in itertools.count(1))
        return next(name for name in names if not name.exists())

    def edited(self, line: int = 0) -> str:
        """The code, after the learner has had it in their editor, opened at that line if it can be."""
        self._fetch()
        if not self.path.exists():
            self._keep(self._starter)
            line = line or _first_gap(self._starter)
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or _any_editor()
        try:
            command = shlex.split(editor)
            at = [f"+{line}"] if line and Path(command[0]).name in _TAKE_A_LINE else []
            status = subprocess.call([*command, *at, self.path])
        except (OSError, ValueError, IndexError):
            raise CoachError(f"Cannot start {editor}. Set EDITOR, or edit {self.path} and /run.") from None
        if status:
            raise CoachError("The editor ended with an error, so I have not run the code. /run does.")
        return self._read(self.path)


def _first_gap(starter: str) -> int:
    """The number of the first line that has nothing but its indent, or 0."""
    return next((n for n, text in enumerate(starter.split("\n"), 1) if text.isspace()), 0)


def _any_editor() -> str:
    return next(filter(shutil.which, ("nano", "editor")), "vi")
