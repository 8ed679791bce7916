"""The progress index: what each log said when it was last read. It is a cache, and is checked at each use.

It is one file that is replaced whole, so any number of programs may use it at once with no lock. Whichever writes last,
the next reader finds what that one missed. A checksum turns any damage into a rebuild.
"""

import contextlib
import time
import zlib
from datetime import date
from pathlib import Path

import msgspec

from leetcode_coach.core.errors import StorageError
from leetcode_coach.core.schedule import retests
from leetcode_coach.core.schedule.retests import SessionRecord, Summary
from leetcode_coach.files import lines
from leetcode_coach.store import folder as log_folder
from leetcode_coach.store import merge, progress_summary
from leetcode_coach.store.copies import SessionListing

_FORMAT = 5
"""Change it with any rule whose outcome is stored."""


class _Cache(msgspec.Struct):
    stamps: dict[str, int] = {}
    """Of every log and copy."""
    copies: dict[str, str] = {}
    """For each copy, the name of its log."""
    logs: dict[str, list[SessionRecord]] = {}


class Index:
    def __init__(self, folder: Path, home: Path) -> None:
        """`folder` holds the logs, and `home` the index."""
        self._folder = folder.absolute()
        # Days are local, so another time zone needs another index.
        offsets = [time.localtime(month * 2_629_800).tm_gmtoff for month in range(600, 720, 2)]
        self._key = zlib.crc32(f"{_FORMAT} {offsets} {time.tzname} {self._folder}".encode(errors="replace"))
        self._path = home / "index" / f"{self._key:08x}"

    def summaries(self) -> dict[str, Summary]:
        return {slug: retests.summarise(each) for slug, each in self.records().items()}

    def records(self) -> dict[str, list[SessionRecord]]:
        """By problem, in the order of the files and their lines."""
        found: dict[str, list[SessionRecord]] = {}
        for name, records in sorted(self._logs().items()):
            found.setdefault(log_folder.slug_in(name), []).extend(records)
        return {slug: each for slug, each in found.items() if each}

    def unreadable(self) -> list[Path]:
        """The logs that are not empty, and yet hold nothing that counts."""
        paths = (self._folder / name for name, records in self._logs().items() if not records)
        return sorted(path for path in paths if path.is_file() and path.stat().st_size)

    def _logs(self) -> dict[str, list[SessionRecord]]:
        cache, listing = self._load(), SessionListing(self._folder)
        with lines.as_advice(self._folder):
            # A log is stamped before it is read, so one that grows meanwhile is read again next time.
            stamps = dict(zip(listing.names, log_folder.stamps(self._folder, listing.names), strict=True))
            if stamps != cache.stamps:
                cache = self._updated(cache, listing, stamps)
                self._save(cache)
        return cache.logs

    def _updated(self, cache: _Cache, listing: SessionListing, stamps: dict[str, int]) -> _Cache:
        changed = {name for name, _ in stamps.items() ^ cache.stamps.items()}
        changed.update(*map(listing.named_after, tuple(changed)))  # whether these are copies may have changed too
        originals = {
            name: listing.original(name) if name in changed else cache.copies.get(name, name) for name in stamps
        }
        stale = {cache.copies.get(name, name) for name in changed} | {originals.get(name) for name in changed}
        logs = {log: self._read(listing, log) if log in stale else cache.logs[log] for log in set(originals.values())}
        return _Cache(stamps, {name: log for name, log in originals.items() if log != name}, logs)

    def _read(self, listing: SessionListing, name: str) -> list[SessionRecord]:
        """Takes no lock: a line or a request that is half written does not count yet."""
        try:
            day = date.fromisoformat(name[: len("2000-01-01")])
        except ValueError:
            return []
        if day.year == date.max.year:  # its re-tests would fall past the last date that there is
            return []
        path, data = self._folder / name, b""
        with contextlib.suppress(FileNotFoundError, PermissionError):  # putting either right changes its stamp
            data = path.read_bytes() if path.is_file() else b""
        return progress_summary.read(merge.merged(data, listing.read_copies(name)), day.toordinal())

    def _load(self) -> _Cache:
        with contextlib.suppress(OSError, msgspec.DecodeError):
            data = self._path.read_bytes()
            if data[:4] == self._checksum(data[4:]):
                return msgspec.msgpack.decode(data[4:], type=_Cache)
        return _Cache()

    def _save(self, cache: _Cache) -> None:
        """A failure does not matter, since the logs say it all again."""
        with contextlib.suppress(StorageError, UnicodeEncodeError):
            data = msgspec.msgpack.encode(cache)
            lines.replace_file(self._path, self._checksum(data) + data)

    def _checksum(self, data: bytes) -> bytes:
        return zlib.crc32(data, self._key).to_bytes(4)
