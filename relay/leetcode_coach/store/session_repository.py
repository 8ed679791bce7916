"""Finds session logs in their folder, and keeps only a bounded number of them in memory."""

import contextlib
import heapq
import logging
import os
import threading
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path

from leetcode_coach.core.errors import StorageError
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.state import Session
from leetcode_coach.engine.replay import DamagedError
from leetcode_coach.files import lines
from leetcode_coach.store import folder as log_folder
from leetcode_coach.store import records
from leetcode_coach.store.copies import SessionListing
from leetcode_coach.store.log import Log
from leetcode_coach.store.repository import Repository
from leetcode_coach.store.session_format import SessionFormat

KEPT_ENDED = 16
KEPT = {"in use": 256, "left open": 128, "foreign": 16, "ended": KEPT_ENDED}
"""How many logs of each sort stay in memory, the most recently active first. Others are read again when asked for.

The first three have a live session: one that this relay has written to, one of an earlier run, or another writer's.
"""
ENDED_BYTES = 1 << 20
"""An ended log is also dropped from memory once the logs that ended after it hold this many bytes."""
PEEKED = 160
"""Of the logs not seen before, this many of the newest by change time, and as many by date, are looked into."""
RECALLED = 1000
LOOK_BACK = 16
"""Only this many of a problem's latest logs are searched for a session to resume."""

logger = logging.getLogger(__name__)


class SessionRepository(Repository[Session, SessionListing]):
    def __init__(self, folder: Path, learner_role: str, on_change: Callable[[Session | None, Session], None]) -> None:
        super().__init__(folder, SessionFormat(learner_role), on_change)
        self._discovered: list[str] = []
        self._rev_mutex = threading.Lock()
        self.rev = 0
        """The highest revision given out, which the logs carry across restarts."""
        with lines.as_advice(folder):
            lines.make_folder(folder)
            self._discover()

    def log_for(self, day: str, slug: str) -> Log[Session]:
        return self._log(f"{day}-{slug}.jsonl")

    def log_to_start(self, day: str, slug: str) -> Log[Session]:
        """Returns the log that holds the problem's live session, or else that day's log.

        Another program carries on in the next day's file and ends no session, so only its latest log can be live. One
        of ours can be live under any date, because the clock may have been set back.
        """
        newest_first = [(log, last) for log in reversed(self.logs_of(slug)) if (last := log.last)]
        live = (log for n, (log, last) in enumerate(newest_first) if last.live and (n == 0 or log.results))
        return next(live, None) or self.log_for(day, slug)

    def logs_of(self, slug: str) -> list[Log[Session]]:
        """The latest logs of a problem, up to date, oldest first."""
        logs = [self._log(name) for name in self._listing().logs_of(slug, LOOK_BACK)]
        for log in logs:
            log.read()
        return logs

    def find(self, session_id: str) -> Log[Session] | None:
        """The log that holds a session. Its id starts with the date of its file.

        If it is not in memory, this may wait for a lock or raise a StorageError, since None is a final answer.
        """
        self._look_for_copies()
        if log := self._holder(session_id):
            return log
        day = f"{session_id[:4]}-{session_id[4:6]}-{session_id[6:8]}-"
        return self._search([name for name in self.names() if day in name], lambda log: session_id in log.states)

    def recall(self, rid: str) -> None:
        """Brings back into memory the log that a request wrote to, if it is among the latest. It may wait."""

        def mentions(name: str) -> bool:
            with contextlib.suppress(OSError):
                return rid.encode(errors="replace") in (self.folder / name).read_bytes()
            return False

        self._search(filter(mentions, reversed(self.names()[-RECALLED:])), lambda log: rid in log.results)

    def _search(self, names: Iterable[str], is_it: Callable[[Log[Session]], bool]) -> Log[Session] | None:
        unread: StorageError | None = None
        for name in map(self._last_listing().original, names):
            log = self._logs.get(name) or self._new_log(name)
            try:
                log.read()
            except StorageError as error:
                unread = error if log.path.is_file() else unread
            if is_it(log):
                return self._hold(log)
        if unread:
            raise unread
        return None

    def recent(self) -> list[tuple[Session, Log[Session]]]:
        """The last session of each log in memory, the most recently active first."""
        with contextlib.suppress(OSError, StorageError):
            self._discover()
        return self._latest()

    def trim(self) -> None:
        """Drops from memory the logs that are beyond `KEPT` or `ENDED_BYTES`."""
        ranks = {log.name: (_sort_of(log, last), last.active_at) for log in self._loaded() if (last := log.last)}
        kept = _kept(ranks)
        ended = sorted((name for name in kept if ranks[name][0] == "ended"), key=ranks.__getitem__, reverse=True)
        sizes = accumulate((log.size if (log := self._logs.get(name)) else 0 for name in ended), initial=0)
        kept -= {name for name, newer in zip(ended, sizes, strict=False) if newer > ENDED_BYTES}
        for name in ranks.keys() - kept:
            self._logs.pop(name, None)

    def _next_rev(self, state: Session) -> int:
        with self._rev_mutex:
            self.rev += 1
            return self.rev

    def _changed(self, log: Log[Session], before: Session | None, after: Session) -> None:
        self._saw(after.rev)
        super()._changed(log, before, after)

    def _saw(self, rev: int) -> None:
        with self._rev_mutex:
            self.rev = max(self.rev, rev)

    def _discover(self) -> None:
        """Reads those of the new logs that would stay in memory, going by their last lines."""
        listing = self._listing()
        if (names := listing.names) is self._discovered:
            return
        new, self._discovered = list(set(names).difference(self._discovered)), names
        if len(new) > PEEKED:
            changed = heapq.nlargest(PEEKED, zip(log_folder.stamps(self.folder, new), new, strict=True))
            new = list({name for _, name in changed}.union(heapq.nlargest(PEEKED, new)))
        logs = set(map(listing.original, new)).difference(self._logs)
        for name in sorted(_kept({name: self._peek(name) for name in logs})):
            try:
                self._log(name).read(patience=0)
            except StorageError as error:
                logger.warning("%s", error)
        self._saw(max((last.rev for log in self._loaded() if (last := log.last)), default=0))
        self.trim()

    def _peek(self, name: str) -> tuple[str, int]:
        """Returns the log's category in `KEPT`, and when it was last active."""
        if self._last_listing().copies(name):
            return "unknown", 0
        try:
            with (self.folder / name).open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - 2**14))
                record = records.decode(file.read().rstrip().rpartition(b"\n")[2])
        except (OSError, DamagedError):  # torn by a crash, or very long: only reading it all will tell
            return "unknown", 0
        self._saw(record.envelope.rev or 0)
        if isinstance(record.event, e.SessionEnd | e.Postmortem | e.Reveal | e.Retest) and not _is_torn(record):
            return "ended", record.event.at
        return "left open" if record.envelope.rid else "foreign", record.event.at


def _is_torn(record: records.Record) -> bool:
    return record.envelope.part is not None and record.envelope.part[0] != record.envelope.part[1]


def _sort_of(log: Log[Session], last: Session) -> str:
    if not last.live:
        return "ended"
    return "in use" if log.written else "left open" if log.results else "foreign"


def _kept(ranks: dict[str, tuple[str, int]]) -> set[str]:
    by_sort: dict[str, list[tuple[int, str]]] = {}
    for name, (sort, active_at) in ranks.items():
        by_sort.setdefault(sort, []).append((active_at, name))
    return {name for sort, logs in by_sort.items() for _, name in heapq.nlargest(KEPT.get(sort, PEEKED), logs)}
