"""The progress index: what each log said when it was last read. It is a cache, checked at each use.

It is one file, replaced whole, so any number of programs may use it at once with no lock: whichever writes last, the
next reader finds what that one missed. A checksum turns any damage into a rebuild. Its parts are packed one by one,
with `marshal` since that is the quickest to load, so that a reader unpacks only those that it needs.
"""

import contextlib
import marshal
import os
import sys
import time
import zlib
from datetime import date
from pathlib import Path
from typing import Any

from leetcode_coach.core.schedule import retests
from leetcode_coach.core.schedule.retests import SessionRecord, Summary
from leetcode_coach.files.lines import as_advice
from leetcode_coach.store import folder as log_folder
from leetcode_coach.store import merge, progress_summary
from leetcode_coach.store.copies import SessionListing

_FORMAT = f"4 {sys.implementation.cache_tag}"
"""Change the number with any rule whose outcome is stored."""
ALWAYS_WATCHED = 500
"""So many of the newest logs are checked even where a look at them all is spared."""
_EMPTY: dict[str, Any] = {
    "listed": None,
    "watched": ([], []),
    "settled": ([], []),
    "logs": {},
    "copies": {},
    "summaries": {},
    "waiting": [],
}


class Index:
    def __init__(self, folder: Path, home: Path) -> None:
        """`folder` holds the logs, and `home` the index."""
        self._folder = folder.absolute()
        # Days are local, so another time zone is another index.
        offsets = [time.localtime(month * 2_629_800).tm_gmtoff for month in range(600, 720, 2)]
        self._key = f"{_FORMAT} {offsets} {time.tzname} {self._folder}".encode(errors="replace")
        self._path = home / "index" / f"{zlib.crc32(self._key):08x}"
        self._parts: dict[str, bytes] = {}

    def waiting(self, until: int = sys.maxsize) -> list[tuple[int, int, str, int, str | None]]:
        """Each problem's next re-test up to that day, oldest first: a `Retest`'s fields, and the cluster in its log.

        Logs only grow, and nothing appended brings back a re-test once both are done. So this passes over the old
        logs of such problems, which are most logs: a `stat` of each is all that the time goes on.
        """
        self._refresh("watched")
        return [each for each in self._part("waiting") if each[0] <= until]

    def summaries(self) -> dict[str, Summary]:
        self._refresh("watched", "settled")
        return {slug: Summary._make(each) for slug, each in self._part("summaries").items()}

    def records(self) -> dict[str, list[SessionRecord]]:
        """By problem, in the order of the files and their lines."""
        self._refresh("watched", "settled")
        found: dict[str, list[SessionRecord]] = {}
        for name, packed in sorted(self._part("logs").items()):
            found.setdefault(log_folder.slug_in(name), []).extend(_unpacked(packed))
        return {slug: each for slug, each in found.items() if each}

    def records_of(self, slug: str) -> list[SessionRecord]:
        self._refresh("watched", "settled")
        logs = sorted(each for each in self._part("logs").items() if log_folder.slug_in(each[0]) == slug)
        return [record for _, packed in logs for record in _unpacked(packed)]

    def unreadable(self) -> list[Path]:
        """The logs that hold something, and nothing that counts."""
        self._refresh("watched", "settled")
        paths = (self._folder / name for name, packed in self._part("logs").items() if not _unpacked(packed))
        return sorted(path for path in paths if path.is_file() and path.stat().st_size)

    def _part(self, name: str) -> Any:
        return marshal.loads(self._parts[name])

    def _refresh(self, *groups: str) -> None:
        self._parts = self._load()
        with as_advice(self._folder):
            listed = log_folder.listing_stamp(self._folder)
            same = listed is not None and listed == self._part("listed")
            if not (same and all(self._unchanged(*self._part(group)) for group in groups)):
                self._update(listed)

    def _unchanged(self, names: list[str], stamps: list[int]) -> bool:
        return log_folder.stamps(self._folder, names) == stamps

    def _update(self, listed: int | None) -> None:
        listing = SessionListing(self._folder)
        names = listing.names
        # Stamped before it is read: a log that grows meanwhile is read again next time.
        now = dict(zip(names, log_folder.stamps(self._folder, names), strict=True))
        before = dict(zip(*self._part("watched"), strict=True)) | dict(zip(*self._part("settled"), strict=True))
        changed = [name for name in now if now[name] != before.get(name)]
        gone = before.keys() - now.keys()
        if changed or gone:
            self._rebuild(listing, now, changed, gone)
        elif listed in (None, self._part("listed")):
            return
        self._parts["listed"] = marshal.dumps(listed)
        self._save()

    def _rebuild(self, listing: SessionListing, stamps: dict[str, int], changed: list[str], gone: set[str]) -> None:
        logs, copies, summaries = self._part("logs"), self._part("copies"), self._part("summaries")
        # Whether a file is a copy may hang on the log that it is named after.
        moved = {*changed, *gone}
        moved.update(*map(listing.named_after, tuple(moved)))
        stale = {copies.pop(name, name) for name in moved}
        copies |= {name: log for name in moved - gone if (log := listing.original(name)) != name}
        stale.update(copies.get(name, name) for name in moved)
        present = {copies.get(name, name) for name in stamps}
        for name in stale:
            logs.pop(name, None)
            if name in present:
                logs[name] = self._read(listing, name)
        touched: dict[str, list[SessionRecord]] = {log_folder.slug_in(name): [] for name in stale}
        slugs = {name: log_folder.slug_in(copies.get(name, name)) for name in stamps}
        for name in sorted(name for name in present if log_folder.slug_in(name) in touched):
            touched[log_folder.slug_in(name)] += _unpacked(logs[name])
        for slug, records in touched.items():
            summaries.pop(slug, None)
            if records:
                summaries[slug] = tuple(retests.summarise(records))

        typed = {slug: Summary._make(each) for slug, each in summaries.items()}
        over = {slug for slug, each in typed.items() if each.solved and not each.due}
        settled = {name: stamps[name] for name in list(stamps)[:-ALWAYS_WATCHED] if slugs[name] in over}
        watched = {name: stamp for name, stamp in stamps.items() if name not in settled}
        parts = {
            "watched": (list(watched), list(watched.values())),
            "settled": (list(settled), list(settled.values())),
            "logs": logs,
            "copies": copies,
            "summaries": summaries,
            "waiting": [(*each, typed[each.slug].cluster) for each in retests.waiting(typed)],
        }
        self._parts = {name: marshal.dumps(part) for name, part in parts.items()}

    def _read(self, listing: SessionListing, name: str) -> bytes:
        """With no lock: a line or a request that is half written does not count yet."""
        path = self._folder / name
        try:
            day = date.fromisoformat(name[: len("2000-01-01")])
        except ValueError:
            return _packed([])
        if day.year == date.max.year:
            return _packed([])
        data = b""
        with contextlib.suppress(FileNotFoundError, PermissionError):  # putting either right moves its stamp
            data = path.read_bytes() if path.is_file() else b""
        return _packed(progress_summary.read(merge.merged(data, listing.read_copies(name)), day.toordinal()))

    def _load(self) -> dict[str, bytes]:
        with contextlib.suppress(OSError):
            data = memoryview(self._path.read_bytes())
            if data[:4] == self._checksum(data[4:]):
                parts: dict[str, bytes] = marshal.loads(data[4:])
                return parts
        return {name: marshal.dumps(part) for name, part in _EMPTY.items()}

    def _save(self) -> None:
        """Not synced, and no matter if it fails: the logs say it all again."""
        data = marshal.dumps(self._parts)
        draft = self._path.with_suffix(f".{os.urandom(4).hex()}")
        with contextlib.suppress(OSError):
            self._path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.parent.mkdir(mode=0o700, exist_ok=True)
            try:
                draft.write_bytes(self._checksum(data) + data)
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)

    def _checksum(self, data: bytes | memoryview) -> bytes:
        return zlib.crc32(data, zlib.adler32(self._key)).to_bytes(4)


def _packed(records: list[SessionRecord]) -> bytes:
    return marshal.dumps([tuple(each) for each in records])


def _unpacked(packed: bytes) -> list[SessionRecord]:
    return [SessionRecord._make(each) for each in marshal.loads(packed)]
