"""The code of one step. It is always a copy: only the relay writes to a repository."""

import re
from pathlib import Path, PurePosixPath

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.files.textfile import read_text
from leetcode_coach_clients.connection.api import Json
from leetcode_coach_clients.terminal.input_files import read_code
from leetcode_coach_clients.terminal.link import Link
from leetcode_coach_clients.terminal.problem.draft import Draft
from leetcode_coach_clients.terminal.problem.screen import Screen


def last_known(step: Json) -> str:
    return str(step["starter_code"] if step["code"] is None else step["code"])


class StepDraft(Draft):
    def __init__(self, folder: Path, step: Json, link: Link, screen: Screen) -> None:
        kinds = (PurePosixPath(step["file"]).suffix[1:], step["lang"], "text")
        lang = next(each for each in kinds if re.fullmatch(r"\w{1,20}", each))
        super().__init__(folder, {"id": step["draft_id"], "lang": lang, "starter": last_known(step)}, link, screen)
        self.id: str = step["draft_id"]

    def follow(self, step: Json) -> None:
        """Takes up a new starter, or code that was run elsewhere, unless there is unsent work here."""
        if (known := last_known(step)) != self._starter:
            if self._own.exists() and self.path == self._own and not self.is_unsent():
                self._keep(known)
            self._starter = known

    def is_unsent(self) -> bool:
        """Whether it has been changed, on any device, since the lesson last saw it."""
        self._fetch()
        try:
            return self.path.exists() and read_text(self.path).strip() != self._starter.strip()
        except BadFileError:
            return True

    def code(self, file: Path | None = None) -> str:
        """Unlike a problem's, a lesson's starter may be run: that shows what each case calls."""
        if file is None:
            self._fetch()
            if not self.path.exists() and self._starter.strip():
                return self._starter
        return super().code(file)

    def _read(self, file: Path) -> str:
        code = read_code(file)
        self.path = file
        self._share(code)
        return code
