"""Works out which files in the sessions folder are logs, and which are copies of a log.

Sync tools and file managers name a copy by adding to the log's name. Most add what no slug can hold, such as " (1)" or
".sync-conflict-…". OneDrive adds a hyphen and the computer's name, which only the file's first line tells from a slug.
"""

import contextlib
import json
import re
from bisect import bisect_left
from functools import cached_property
from pathlib import Path
from typing import Any

from leetcode_coach.store import folder as log_folder
from leetcode_coach.store.folder import Listing

_SLUG = re.compile(
    r"""
      [A-Za-z0-9]+ (?: [\x00-\x1f\x7f-\u024f][^ .(]*  # another program may name a log by a title
                     | [ ] (?!(?i:[ck].p|conflict|backup|old)) [A-Za-z]+ )+
    | [a-z0-9]+ (?: [-_] [a-z0-9]+ (?![A-Za-z0-9'\u2019]) )* (?![A-Za-z0-9])  # up to a computer's name
    | [A-Za-z0-9]+ (?: [-_] [A-Za-z0-9]+ )*  # leetcode.cn has slugs with capitals
    """,
    re.VERBOSE,
)
_ADDED = re.compile(
    r"(?:[-_](?:copy|backup|bak|old|orig)(?:[-_]?[0-9]+)?)+$|_conf(?:lict)?\b.*|-conflict(?:ed-copy|-[0-9]{4}).*"
    r"|-(?:desktop|laptop|macbook|imac|thinkpad|pc)(?![a-z]).*"
)
_SEQUEL = re.compile(r".(?i:[0-9]+|[ivx]+)\b")
_TO_THE_SECOND = re.compile(r"[0-9]{2}:[0-9]{2}:(?!00(?![.0-9])|00\.0+(?![0-9]))[0-9]{2}")
_LONGEST_LINE = 1 << 20


class SessionListing(Listing):
    """A file is opened only when it is asked about, and then only for its first line."""

    pattern = log_folder.FILE

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._originals: dict[str, str] = {}

    def original(self, name: str) -> str:
        if known := self._originals.get(name):
            return known
        parts = log_folder.FILE.fullmatch(name)
        assert parts
        first = self._first_line(name)
        original = f"{parts['day']}-{self._slug(parts['day'], parts['rest'], first)}.jsonl"
        if first:  # an empty file may still be being copied
            self._originals[name] = original
        return original

    def copies(self, log: str) -> list[str]:
        return [name for name in self.named_after(log) if self.original(name) == log]

    def named_after(self, log: str) -> list[str]:
        """Returns the other files whose names contain this log's name."""
        stem = log.removesuffix(".jsonl")
        longer = self.names[bisect_left(self.names, stem) : bisect_left(self.names, f"{stem}\U0010ffff")]
        return [name for name in longer + [name for name in self._prefixed if stem in name] if name != log]

    def logs_of(self, slug: str, latest: int) -> list[str]:
        """Returns the names of a problem's `latest` most recent logs, oldest first."""
        part, found = f"-{slug}", set[str]()
        for name in reversed([name for name in self.names if part in name]):
            if len(found) >= latest and name[:10] < min(found)[:10]:
                break
            if log_folder.slug_in(original := self.original(name)) == slug:
                found.add(original)
        return sorted(found)[-latest:]

    @cached_property
    def _prefixed(self) -> list[str]:
        """The names that have a prefix, such as "Copy of …"."""
        return [name for name in self.names if " " in name and not log_folder.NAME.match(name)]

    def _slug(self, day: str, rest: str, first: dict[str, Any]) -> str:
        stated = first.get("slug")
        if isinstance(stated, str) and stated and re.match(f"{re.escape(stated)}(?![A-Za-z0-9])", rest):
            return stated
        named = _SLUG.match(rest)
        slug = (_ADDED.sub("", named[0]) if named else "") or rest
        # Two problems are not begun in one second, though a script that fills in old days may give both one time.
        if _TO_THE_SECOND.search(str(first.get("ts"))):
            for cut in (gap.start() for gap in re.finditer("[-_ ]", slug)):
                if not _SEQUEL.match(slug, cut) and self._first_line(f"{day}-{slug[:cut]}.jsonl") == first:
                    return slug[:cut]
        return slug

    def _first_line(self, name: str) -> dict[str, Any]:
        path = self.folder / name
        with contextlib.suppress(OSError, ValueError, RecursionError):
            if path.is_file():
                with path.open("rb") as file:
                    line = json.loads(file.readline(_LONGEST_LINE))
                return line if isinstance(line, dict) else {}
        return {}
