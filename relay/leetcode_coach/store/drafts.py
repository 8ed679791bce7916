"""Each session's unsent code, which follows the learner between devices."""

import logging
import threading
from pathlib import Path
from urllib.parse import quote

import msgspec

from leetcode_coach.files import lines

logger = logging.getLogger(__name__)


class Draft(msgspec.Struct, frozen=True):
    code: str = ""
    version: int = 0
    dev: str = ""
    at: int = 0


class Drafts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._mutex = threading.Lock()

    def get(self, sid: str) -> Draft:
        path = self._path(sid)
        with lines.as_advice(path):
            try:
                return msgspec.json.decode(path.read_bytes(), type=Draft)
            except FileNotFoundError:
                return Draft()
            except (msgspec.DecodeError, ValueError, RecursionError):
                logger.warning("%s is damaged. It is kept as %s.", path, path.replace(path.with_suffix(".damaged")))
                return Draft()

    def save(self, sid: str, draft: Draft) -> Draft:
        """Stores it if it follows the stored version, and returns whichever is stored then."""
        with self._mutex:
            stored = self.get(sid)
            if stored.code == draft.code or stored.version not in (0, draft.version - 1):
                return stored
            lines.replace_file(self._path(sid), msgspec.json.encode(draft))
            return draft

    def _path(self, sid: str) -> Path:
        return self._folder / f"{quote(sid, safe='')}.json"
