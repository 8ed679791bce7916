"""The folder of session logs: finding the one that is wanted, and keeping few in memory, however many there are."""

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
from leetcode_coach.files import lines
from leetcode_coach.store import folder as log_folder
from leetcode_coach.store import records
from leetcode_coach.store.copies import Listing
from leetcode_coach.store.log import Log

KEPT_ENDED = 16
KEPT = {"in use": 256, "left open": 128, "foreign": 16, "ended": KEPT_ENDED}
"""How many logs of each sort stay in memory, the most recently active first. Others are read again when asked for.

The first three have a live session: one that this relay has written to, one of an earlier run, or another writer's.
"""
ENDED_BYTES = 1 << 20
"""An ended log does not stay either once those that ended after it hold so much."""
PEEKED = 160
"""Of logs that are new to us, so many are looked into by their time of change, and so many by their date."""
RECALLED = 1000
LOOK_BACK = 16
"""A problem's logs from before its latest so many are history: none holds a session to resume."""

logger = logging.getLogger(__name__)


class Shelf:
    def __init__(self, folder: Path, on_change: Callable[[Session, int], None]) -> None:
        self.folder = folder
        self._on_change = on_change
        self._logs: dict[str, Log] = {}
        self._rids: set[str] = set()
        """Those of every log in memory, and maybe more, so that a new request is looked for in no log."""
        self._found: dict[str, str] = {}
        """Where sessions were last found."""
        self._discovered: list[str] = []
        self._mutex = threading.Lock()
        self.rev = 0
        """The highest revision given out, which the logs carry across restarts."""
        with lines.as_advice(folder):
            lines.make_folder(folder)
            self._listed = (log_folder.listing_stamp(folder), Listing(folder))
            self._discover()

    def next_rev(self) -> int:
        with self._mutex:
            self.rev += 1
            return self.rev

    def names(self) -> list[str]:
        """Of every log and copy, oldest first. It is the same list for as long as the folder stays the same."""
        return self._listing().names

    def _listing(self) -> Listing:
        stamp, (known, listing) = log_folder.listing_stamp(self.folder), self._listed
        if stamp is None or stamp != known:
            listing = Listing(self.folder)
            self._listed = (stamp, listing)
        return listing

    def log_for(self, day: str, slug: str) -> Log:
        return self._log(f"{day}-{slug}.jsonl")

    def logs_of(self, slug: str) -> list[Log]:
        """The latest logs of a problem, up to date, oldest first."""
        logs = [self._log(name) for name in self._listing().logs_of(slug, LOOK_BACK)]
        for log in logs:
            log.load()
        return logs

    def find(self, sid: str) -> Log | None:
        """The log that holds a session. Its id starts with the date of its file.

        Unless `holds(sid)`, it may wait for a lock or raise a StorageError: "no such session" is an answer for good.
        """
        with contextlib.suppress(OSError, StorageError):
            self._listing()  # so that the log sees a new copy of itself
        if (log := self._logs.get(self._found.get(sid, ""))) and sid in log.sessions:
            return log
        for log in self._loaded():
            if sid in log.sessions:
                self._found[sid] = log.name
                return log
        day = f"{sid[:4]}-{sid[4:6]}-{sid[6:8]}-"
        return self._search([name for name in self.names() if day in name], lambda log: sid in log.sessions)

    def recall(self, rid: str) -> None:
        """Brings back into memory the log that a request wrote to, if it is among the latest. It may wait."""

        def mentions(name: str) -> bool:
            with contextlib.suppress(OSError):
                return rid.encode(errors="replace") in (self.folder / name).read_bytes()
            return False

        self._search(filter(mentions, reversed(self.names()[-RECALLED:])), lambda log: rid in log.results)

    def _search(self, names: Iterable[str], is_it: Callable[[Log], bool]) -> Log | None:
        unread: StorageError | None = None
        for name in map(self._listed[1].original, names):
            log = self._logs.get(name) or self._new_log(name)
            try:
                log.load()
            except StorageError as error:
                unread = error if log.path.is_file() else unread
            if is_it(log):
                return self._hold(log)
        if unread:
            raise unread
        return None

    def holds(self, sid: str) -> bool:
        return any(sid in log.sessions for log in self._loaded())

    def result(self, rid: str) -> bytes | None:
        if rid not in self._rids:
            return None
        return next(filter(None, (log.results.get(rid) for log in self._loaded())), None)

    def recent(self) -> list[tuple[Session, Log]]:
        """The last session of each log in memory, the most recently active first."""
        with contextlib.suppress(OSError, StorageError):
            self._discover()
        for log in self._loaded():
            log.refresh()
        found = [(last, log) for log in self._loaded() if (last := log.last)]
        return sorted(found, key=lambda pair: (pair[0].active_at, pair[0].rev), reverse=True)

    def trim(self) -> None:
        """Safe while a dropped log is in use: any two readers of a file agree, and one that is written comes back."""
        ranks = {log.name: (_sort_of(log, last), last.active_at) for log in self._loaded() if (last := log.last)}
        kept, self._found = _kept(ranks), {}
        ended = sorted((name for name in kept if ranks[name][0] == "ended"), key=ranks.__getitem__, reverse=True)
        sizes = accumulate((log.size if (log := self._logs.get(name)) else 0 for name in ended), initial=0)
        kept -= {name for name, newer in zip(ended, sizes, strict=False) if newer > ENDED_BYTES}
        for name in ranks.keys() - kept:
            self._logs.pop(name, None)
        with self._mutex:
            if len(self._rids) > 2 * sum(len(log.results) for log in self._loaded()):
                self._rids = set().union(*(log.results for log in self._loaded()))

    def _loaded(self) -> list[Log]:
        return list(self._logs.values())

    def _log(self, name: str) -> Log:
        return self._logs.get(name) or self._hold(self._new_log(name))

    def _new_log(self, name: str) -> Log:
        return Log(self.folder / name, self._changed, self._answered, lambda: self._listed[1])

    def _hold(self, log: Log) -> Log:
        with self._mutex:
            self._rids.update(log.results)
            return self._logs.setdefault(log.name, log)

    def _answered(self, rid: str) -> None:
        with self._mutex:
            self._rids.add(rid)

    def _changed(self, log: Log, session: Session, messages_before: int) -> None:
        """A log that is only being searched is no news."""
        self._saw(session.rev)
        if log.written and log.name not in self._logs:
            self._hold(log)
        if log.name in self._logs:
            self._on_change(session, messages_before)

    def _saw(self, rev: int) -> None:
        with self._mutex:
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
                self._log(name).load(patience=0)
            except StorageError as error:
                logger.warning("%s", error)
        self._saw(max((last.rev for log in self._loaded() if (last := log.last)), default=0))
        self.trim()

    def _peek(self, name: str) -> tuple[str, int]:
        """Its sort, and when it was last active."""
        if self._listed[1].copies(name):
            return "unknown", 0
        try:
            with (self.folder / name).open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - 2**14))
                record = records.decode(file.read().rstrip().rpartition(b"\n")[2])
        except (OSError, records.DamagedError):  # torn by a crash, or very long: only reading it all will tell
            return "unknown", 0
        self._saw(record.envelope.rev or 0)
        if isinstance(record.event, e.SessionEnd | e.Postmortem | e.Reveal | e.Retest) and not _is_torn(record):
            return "ended", record.event.at
        return "left open" if record.envelope.rid else "foreign", record.event.at


def _is_torn(record: records.Record) -> bool:
    return record.envelope.part is not None and record.envelope.part[0] != record.envelope.part[1]


def _sort_of(log: Log, last: Session) -> str:
    if not last.live:
        return "ended"
    return "in use" if log.written else "left open" if log.results else "foreign"


def _kept(ranks: dict[str, tuple[str, int]]) -> set[str]:
    by_sort: dict[str, list[tuple[int, str]]] = {}
    for name, (sort, active_at) in ranks.items():
        by_sort.setdefault(sort, []).append((active_at, name))
    return {name for sort, logs in by_sort.items() for _, name in heapq.nlargest(KEPT.get(sort, PEEKED), logs)}
