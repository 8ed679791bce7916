"""The folder of logs, as names and stamps. Nothing here opens a log."""

import os
import re
import time
from collections.abc import Sequence
from pathlib import Path

NAME = re.compile(r"(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})-(?P<slug>.+)\.jsonl")
"""A log's own name."""
FILE = re.compile(
    r"(?:[^.~].*? )??(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})-(?P<rest>.+)\.jsonl(?:~|\.~[0-9]+~|\.conflict[0-9]*)?"
)
"""That of a log or a copy, with "Copy of " before it, or the mark of `cp --backup` or rclone after it."""


def slug_in(name: str) -> str:
    return name[len("2000-01-01-") : -len(".jsonl")]


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(filter(FILE.fullmatch, os.listdir(folder)))  # noqa: PTH208 (a Path each would cost ten times as much)
    except FileNotFoundError:
        return []


def listing_stamp(folder: Path) -> int | None:
    """While it stays the same, so do the names. None if the folder changed so lately that it may do so again unseen."""
    try:
        changed = folder.stat().st_ctime_ns
    except FileNotFoundError:
        return 0
    tick = 20_000_000 if changed % 10**9 else 2 * 10**9  # some file systems keep whole seconds
    return changed if abs(time.time_ns() - changed) > tick else None


def stamps(folder: Path, names: Sequence[str]) -> list[int]:
    """For each log, about when it last changed, in nanoseconds: a number that every write moves. 0 if it is gone."""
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
