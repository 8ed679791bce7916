"""Lessons' logs: one file a lesson, and one line for each request, so that it is there whole or not at all."""

import codecs
import contextlib
import hashlib
import logging
import math
import re
import threading
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec

from leetcode_coach.core.errors import StorageError
from leetcode_coach.core.lesson import state
from leetcode_coach.core.lesson.events import Acted, Event, Started, Taught
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.lesson.step_faults import fault_in_files
from leetcode_coach.files import lines
from leetcode_coach.store import records

ID = re.compile(r"l[0-9a-f]{8}")
logger = logging.getLogger(__name__)


class _Line(msgspec.Struct):
    events: list[Event]
    rid: str = ""
    result: dict[str, Any] | None = None


class LessonLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        """Held from reading the state to committing what follows from it. Readers need none."""
        self.lesson: Lesson | None = None
        self.results: dict[str, dict[str, Any]] = {}
        self.acted_at: list[int] = []
        self._data = b""
        self._stamp: tuple[int, ...] | None = None

    def load(self) -> "LessonLog":
        """Reads the file again if it has changed. A damaged line is skipped, and stays where it is."""
        with self.lock:
            stamp, data = None, b""
            with contextlib.suppress(OSError):
                stamp = lines.stamp_of(self.path.stat())
            if stamp != self._stamp:
                if stamp:
                    with lines.Locked(self.path, write=bool(self._data)) as file:
                        data, stamp = self._restored(file), file.stamp
                self._replay(data)
                self._stamp = stamp
        return self

    def _restored(self, file: lines.Locked) -> bytes:
        """A sync tool may put an older file in its place, or one that went another way. Neither loses what was here."""
        if self._data:
            file.extend_to(self._data)
        data = file.read_from(0)
        if not data.startswith(self._data):
            kept = self.path.with_suffix(f".replaced-{hashlib.sha256(self._data).hexdigest()[:8]}.jsonl")
            lines.replace_file(kept, self._data)
            logger.warning("%s was replaced by another program. What it held is kept in %s.", self.path, kept.name)
        return data

    def as_of(self, rev: int) -> Lesson | None:
        if not self.lesson or rev >= self.lesson.rev:
            return self.lesson
        past = LessonLog(self.path)
        with lines.Locked(self.path, write=False) as file:
            past._replay(file.read_from(0), until=rev)
        return past.lesson

    def _replay(self, data: bytes, until: float = math.inf) -> None:
        lesson: Lesson | None = None
        self.results, self.acted_at, self._data = {}, [], data
        for n, text in enumerate(data.removeprefix(codecs.BOM_UTF8).split(b"\n"), 1):
            if lesson and lesson.rev >= until:
                break
            try:
                line = msgspec.json.decode(text, type=_Line) if text.strip() else _Line([])
                if line.rid not in self.results:
                    _check_files(line.events)
                    lesson = self.after(line.events, lesson)
                    self._remember(line)
            except (msgspec.DecodeError, ValueError, RecursionError) as error:
                logger.warning("Line %d of %s is damaged (%s). It is skipped, and kept.", n, self.path, error)
        self.lesson = lesson

    def after(self, events: list[Event], lesson: Lesson | None) -> Lesson | None:
        if lesson is None and events and isinstance(events[0], Started):
            lesson, events = state.begin(self.path.stem, events[0]), events[1:]
        return lesson and reduce(state.evolve, events, lesson)

    def commit(self, events: list[Event], lesson: Lesson, rid: str = "", result: dict[str, Any] | None = None) -> None:
        """`lesson` is the state that the events lead to. It is taken only once they are on disk."""
        ts = records.local_time(events[0].at).isoformat(timespec="milliseconds")
        with lines.Locked(self.path, write=True) as file:
            file.append(records.json_line({"ts": ts, "rid": rid, "events": events, "result": result}))
            self._data, self._stamp = self._data + file.read_from(len(self._data)), file.stamp
        self.lesson = lesson
        self._remember(_Line(events, rid, result))

    def _remember(self, line: _Line) -> None:
        self.acted_at += [each.at for each in line.events if isinstance(each, Acted) and each.action == "submit"]
        if line.rid and line.result:
            self.results[line.rid] = line.result


def _check_files(events: list[Event]) -> None:
    """A step's files are written to, so one damaged byte must not send them elsewhere."""
    steps = [step for each in events if isinstance(each, Started) for step in each.document.steps]
    steps += [step for each in events if isinstance(each, Taught) for step in each.steps.values()]
    if why := next(filter(None, map(fault_in_files, steps)), None):
        raise ValueError(why)


def take_up_copies(folder: Path) -> None:
    """Where a sync tool's copy of a log goes further than the log, or the log is gone, the log gets the rest."""
    for copy in folder.glob("*.jsonl"):
        found = ID.search(copy.name)
        if found and found[0] != copy.stem and not copy.name.startswith(".") and ".replaced-" not in copy.name:
            with contextlib.suppress(OSError, StorageError):
                data = copy.read_bytes()
                with lines.Locked(folder / f"{found[0]}.jsonl", write=True) as file:
                    file.extend_to(data[: data.rfind(b"\n") + 1])


def paths_in(folder: Path) -> list[Path]:
    """The most recently changed first."""
    found = []
    for path in folder.glob("l*.jsonl"):
        with contextlib.suppress(OSError):
            found += [(path.stat().st_mtime_ns, path)] if ID.fullmatch(path.stem) else []
    return [path for _, path in sorted(found, reverse=True)]
