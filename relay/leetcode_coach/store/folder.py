"""Lists a folder of logs, and tells when the folder or a log has changed."""

import contextlib
import os
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from leetcode_coach.files.lines import as_advice

NAME = re.compile(r"(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})-(?P<slug>.+)\.jsonl")
"""Matches the name of a log, and not that of a copy."""
FILE = re.compile(
    r"(?:[^.~].*? )??(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})-(?P<rest>.+)\.jsonl(?:~|\.~[0-9]+~|\.conflict[0-9]*)?"
)
"""Matches the name of a log or a copy, which may have "Copy of " before it or a backup suffix after it."""


def slug_in(name: str) -> str:
    return name[len("2000-01-01-") : -len(".jsonl")]


class Listing(ABC):
    """The logs in a folder at one moment, with the copies that sync tools and file managers have made of them."""

    pattern: re.Pattern[str]

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names: list[str] = []
        with as_advice(folder), contextlib.suppress(FileNotFoundError):
            self.names = sorted(filter(self.pattern.fullmatch, os.listdir(folder)))  # noqa: PTH208 (there may be thousands)

    @abstractmethod
    def original(self, name: str) -> str:
        """The name of the log that the file is or copies. That log itself may be gone."""

    @abstractmethod
    def copies(self, log: str) -> list[str]: ...

    def read_copies(self, log: str) -> list[bytes]:
        """Reads a log's copies. It takes no lock, because nothing appends to a copy."""
        found = []
        for name in self.copies(log):
            with contextlib.suppress(OSError):
                found += [(self.folder / name).read_bytes()] if (self.folder / name).is_file() else []
        return found


def listing_stamp(folder: Path) -> int | None:
    """Returns a number that changes whenever the folder's list of names does.

    It is None if the folder changed so recently that another change could leave the same number.
    """
    try:
        changed = folder.stat().st_ctime_ns
    except FileNotFoundError:
        return 0
    tick = 20_000_000 if changed % 10**9 else 2 * 10**9  # some file systems keep whole seconds
    return changed if abs(time.time_ns() - changed) > tick else None


def stamps(folder: Path, names: Sequence[str]) -> list[int]:
    """Returns a number for each log that every write changes, or 0 if the log is gone.

    It is roughly the time of the last change, in nanoseconds.
    """
    try:
        fd = os.open(folder, os.O_RDONLY)
    except FileNotFoundError:
        return [0] * len(names)
    found = []
    try:
        for name in names:
            try:
                stat = os.stat(name, dir_fd=fd)
                found.append(stat.st_ctime_ns + stat.st_size)  # the size tells apart two appends within a clock tick
            except OSError:
                found.append(0)
    finally:
        os.close(fd)
    return found
