"""The folder of session logs: finding the one that is wanted, and keeping few in memory."""

import contextlib
import logging
import os
import threading
from pathlib import Path

from leetcode_coach.core.events import SessionEnd
from leetcode_coach.core.state import Session
from leetcode_coach.errors import StorageError
from leetcode_coach.store import lines, records
from leetcode_coach.store.log import NAME, Log, OnChange

KEPT_ENDED = 16
"""Logs with no live session that stay in memory. Older ones are read again when asked for."""

logger = logging.getLogger(__name__)


class Shelf:
    def __init__(self, folder: Path, on_change: OnChange) -> None:
        self.folder = folder
        self._on_change = on_change
        self._logs: dict[str, Log] = {}
        self._names: set[str] = set()
        self._listed_at: int | None = None
        self._mutex = threading.Lock()
        self.rev = 0
        """The highest revision given out, which the logs carry across restarts."""
        with lines.as_advice(folder):
            lines.make_folder(folder)
            self._discover()

    def next_rev(self) -> int:
        with self._mutex:
            self.rev += 1
            return self.rev

    def log_for(self, day: str, slug: str) -> Log:
        return self._log(f"{day}-{slug}.jsonl")

    def logs_of(self, *slugs: str, wait: bool = True) -> list[Log]:
        """Every log of these problems, up to date, oldest first."""
        names = [name for name in self._listing() if name[len("2000-01-01-") : -len(".jsonl")] in slugs]
        logs = [self._log(name) for name in sorted(names)]
        for log in logs:
            if wait:
                log.load()
            else:
                log.refresh()
        return logs

    def find(self, sid: str) -> Log | None:
        """The log that holds a session. Its id starts with the date of its file."""
        for log in self._loaded():
            if sid in log.sessions:
                return log
        day = f"{sid[:4]}-{sid[4:6]}-{sid[6:8]}-"
        for log in [self._log(name) for name in self._listing() if name.startswith(day)]:
            log.refresh()
            if sid in log.sessions:
                return log
        return None

    def holds(self, sid: str) -> bool:
        return any(sid in log.sessions for log in self._loaded())

    def result(self, rid: str) -> bytes | None:
        for log in self._loaded():
            if stored := log.result(rid):
                return stored
        return None

    def recent(self) -> list[tuple[Session, Log]]:
        """The last session of each log in memory, the most recently active first."""
        with contextlib.suppress(OSError):
            self._discover()
        for log in self._loaded():
            log.refresh()
        found = [(log.last, log) for log in self._loaded() if log.last]
        return sorted(found, key=lambda pair: (pair[0].active_at, pair[0].rev), reverse=True)

    def trim(self) -> None:
        """Safe while a dropped log is in use: any two readers of a file agree, under its lock."""
        ended = [(log.last.active_at, log.path.name) for log in self._loaded() if log.last and not log.last.live]
        for _, name in sorted(ended, reverse=True)[KEPT_ENDED:]:
            self._logs.pop(name, None)

    def _loaded(self) -> list[Log]:
        return list(self._logs.values())

    def _log(self, name: str) -> Log:
        return self._logs.get(name) or self._logs.setdefault(name, Log(self.folder / name, self._changed))

    def _changed(self, session: Session, messages_before: int) -> None:
        self._saw(session.rev)
        self._on_change(session, messages_before)

    def _saw(self, rev: int) -> None:
        with self._mutex:
            self.rev = max(self.rev, rev)

    def _listing(self) -> list[str]:
        try:
            return [entry.name for entry in os.scandir(self.folder) if NAME.fullmatch(entry.name)]
        except FileNotFoundError:
            return []

    def _discover(self) -> None:
        """Reads the logs that are new to us, except old ones whose last line shows that they have ended."""
        changed_at = self.folder.stat().st_mtime_ns
        if changed_at == self._listed_at:
            return
        self._listed_at = changed_at
        new = set(self._listing()) - self._names
        self._names |= new
        endings = {name: ending for name in new if (ending := self._ending(name))}
        for ending in endings.values():
            self._saw(ending.envelope.rev or 0)
        old = sorted(endings, key=lambda name: endings[name].event.at, reverse=True)[KEPT_ENDED:]
        for name in sorted(new.difference(old, self._logs)):
            try:
                self._log(name).load(patience=0)
            except StorageError as error:
                logger.warning("%s", error)
        self._saw(max((log.last.rev for log in self._loaded() if log.last), default=0))
        self.trim()

    def _ending(self, name: str) -> records.Record | None:
        try:
            with (self.folder / name).open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - 4096))
                record = records.decode(file.read().rstrip().rpartition(b"\n")[2])
        except (OSError, records.DamagedError):
            return None
        return record if isinstance(record.event, SessionEnd) else None
