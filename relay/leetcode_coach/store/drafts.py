"""Drafts on disk, one file each."""

import logging
import threading
from pathlib import Path
from urllib.parse import quote

import msgspec

from leetcode_coach.files import lines
from leetcode_coach.protocol.views import Draft

logger = logging.getLogger(__name__)


class DraftFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._mutex = threading.Lock()

    def get(self, draft_id: str) -> Draft:
        path = self._path(draft_id)
        with lines.as_advice(path):
            try:
                return msgspec.json.decode(path.read_bytes(), type=Draft)
            except FileNotFoundError:
                return Draft()
            except (msgspec.DecodeError, ValueError, RecursionError):
                logger.warning("%s is damaged. It is kept as %s.", path, path.replace(path.with_suffix(".damaged")))
                return Draft()

    def replace(self, draft_id: str, seen: Draft, draft: Draft) -> bool:
        with self._mutex:
            if self.get(draft_id) != seen:
                return False
            lines.replace_file(self._path(draft_id), msgspec.json.encode(draft))
            return True

    def _path(self, draft_id: str) -> Path:
        return self._folder / f"{quote(draft_id, safe='')}.json"
