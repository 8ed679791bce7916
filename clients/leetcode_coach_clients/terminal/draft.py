"""The learner's code between runs. It is saved to disk before it is sent, and shared with their other devices."""

import contextlib
import itertools
import re
from pathlib import Path
from urllib.parse import quote

from leetcode_coach.core.errors import BadFileError, CoachError
from leetcode_coach.files.textfile import path_of, read_text
from leetcode_coach_clients.terminal import editor
from leetcode_coach_clients.terminal.input_files import read_code
from leetcode_coach_clients.terminal.loop import Loop


class Draft:
    """The code of a problem session, or of one step of a lesson. A repository's file is only ever copied here."""

    def __init__(self, loop: Loop, draft_id: str, suffix: str, starter: str, *, may_run_starter: bool) -> None:
        name = quote(draft_id, safe="")
        # A draft that was saved under another suffix keeps it. The pattern leaves out backups, such as NAME.1.py.
        saved = (each for each in loop.drafts.glob(f"{name}.*") if re.fullmatch(r"\.\w+", each.name[len(name) :]))
        self._loop = loop
        self._file = next(saved, loop.drafts / f"{name}{suffix}")
        self._starter = starter
        self._may_run_starter = may_run_starter
        self._version = 0
        """The version of the relay's draft that this one is based on."""
        self.id = draft_id
        self.path = self._file
        """What `/run` and `/edit` work on: the draft's file, or the learner's own file that was last run."""

    @property
    def is_learners_file(self) -> bool:
        return self.path != self._file

    def save(self, code: str) -> None:
        """Keeps code that was typed or pasted."""
        self._write(code)
        self._upload(code)

    def code(self, file: str = "") -> str:
        """The text of the file that the learner named, or else the latest code from any device."""
        if file:
            return self._read(path_of(file.strip("'\"")))
        self._download()
        if self.path.exists():
            return self._read(self.path)
        if self._may_run_starter and self._starter.strip():
            return self._starter
        raise CoachError("There is no code yet. Paste some, or type /edit or /run FILE.")

    def edit(self, line: int = 0) -> str:
        """Opens the code in the learner's editor, and returns it when they have finished."""
        self._download()
        if not self.path.exists():
            self._write(self._starter)
            # The first line that holds only an indent is where the starter leaves room for the code.
            line = line or next((n for n, text in enumerate(self._starter.split("\n"), 1) if text.isspace()), 0)
        editor.edit(self.path, line)
        return self._read(self.path)

    def has_edits(self) -> bool:
        """Whether the code differs from the starter, on any device."""
        self._download()
        try:
            return self.path.exists() and read_text(self.path).strip() != self._starter.strip()
        except BadFileError:
            return True

    def set_starter(self, starter: str) -> None:
        """Replaces the starter, and the code too unless it has edits."""
        if starter != self._starter:
            if self._file.exists() and not self.is_learners_file and not self.has_edits():
                self._write(starter)
            self._starter = starter

    def _read(self, file: Path) -> str:
        code = read_code(file)
        self.path = file
        if not self._may_run_starter and code.strip() == self._starter.strip():
            raise CoachError("That is still the starter code, so it was not run. /edit opens it again.")
        self._upload(code)
        return code

    def _write(self, code: str) -> None:
        with contextlib.suppress(FileNotFoundError):
            self._file.rename(self._new_backup())
        self._file.write_text(code, "utf-8", errors="replace")
        self.path = self._file

    def _new_backup(self) -> Path:
        """A free name beside the draft. Each version that is replaced is kept under one."""
        self._loop.drafts.mkdir(mode=0o700, parents=True, exist_ok=True)
        names = (self._file.with_stem(f"{self._file.stem}.{n}") for n in itertools.count(1))
        return next(name for name in names if not name.exists())

    def _download(self) -> None:
        """Takes the relay's draft if another device wrote it later than anything here."""
        theirs = self._loop.daemon.get(f"/coach/draft?session={self.id}")
        if theirs["version"] <= self._version:
            return
        if theirs["dev"] == self._loop.daemon.api.device and self._file.exists():
            self._version = theirs["version"]
        elif not self.path.exists() or self.path.stat().st_mtime * 1000 <= theirs["at"]:
            if self._file.exists():
                where = f"Earlier drafts are in {self._loop.drafts}"
                self._loop.terminal.note(f"Using the newer code from your other device. {where}")
            self._write(theirs["code"])
            self._version = theirs["version"]

    def _upload(self, code: str) -> None:
        result = self._loop.daemon.send("draft_save", session=self.id, code=code, base=self._version)
        if result.get("code") == "draft_conflict":
            theirs = result["draft"]
            if theirs["dev"] != self._loop.daemon.api.device:
                backup = self._new_backup()
                backup.write_text(theirs["code"], "utf-8")
                self._loop.terminal.warning(f"Another device had changed the code too. Its version is kept in {backup}")
            self._version = theirs["version"]
            self._upload(code)
        elif result["ok"]:
            self._version = result["data"]["version"]
