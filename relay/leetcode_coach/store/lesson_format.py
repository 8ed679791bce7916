"""How a lesson is stored: one file a lesson, and one line a request, so that a request is there whole or not at all."""

import codecs
import re
from functools import cached_property, reduce
from pathlib import Path

import msgspec

from leetcode_coach.core.lesson import state
from leetcode_coach.core.lesson.events import Event, Started, Taught
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.lesson.step_faults import fault_in_files
from leetcode_coach.engine.clock import local_time
from leetcode_coach.engine.replay import DamagedError, Replay
from leetcode_coach.engine.storage import Commit
from leetcode_coach.protocol.results import Result
from leetcode_coach.store.folder import Listing
from leetcode_coach.store.records import json_line

ID = re.compile(r"l[0-9a-f]{8}")
_FILE = re.compile(rf"(?!\.).*?(?P<id>{ID.pattern}).*\.jsonl")
"""The name of a log, or of a sync tool's copy of one."""


class _Line(msgspec.Struct):
    events: list[Event]
    rid: str = ""
    result: Result | None = None


class LessonListing(Listing):
    pattern = _FILE

    def original(self, name: str) -> str:
        return _FILE.sub(r"\g<id>.jsonl", name, count=1)

    def copies(self, log: str) -> list[str]:
        return [name for name in self.by_log.get(log, ()) if name != log]

    @cached_property
    def by_log(self) -> dict[str, list[str]]:
        """For each log, its own file and its copies, as far as they exist."""
        files: dict[str, list[str]] = {}
        for name in self.names:
            files.setdefault(self.original(name), []).append(name)
        return files


class LessonReplay(Replay[Lesson]):
    def __init__(self, lesson_id: str) -> None:
        super().__init__()
        self._id = lesson_id

    def feed(self, line: bytes) -> None:
        try:
            commit = msgspec.json.decode(line.removeprefix(codecs.BOM_UTF8), type=_Line)
            if commit.rid not in self.results:
                self.take(self._after(commit.events), commit.rid, commit.result)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise DamagedError(str(error)) from error

    def adopt(self, commit: Commit[Lesson]) -> None:
        self.take(commit.decision.state, commit.rid, commit.result)

    def _after(self, events: list[Event]) -> Lesson | None:
        # A step's files are written to, so one damaged byte must not send them elsewhere.
        steps = [step for each in events if isinstance(each, Started) for step in each.document.steps]
        steps += [step for each in events if isinstance(each, Taught) for step in each.steps.values()]
        if why := next(filter(None, map(fault_in_files, steps)), None):
            raise ValueError(why)
        lesson = self.last
        if lesson is None and events and isinstance(events[0], Started):
            lesson, events = state.begin(self._id, events[0]), events[1:]
        return lesson and reduce(state.evolve, events, lesson)


class LessonFormat:
    """The storage format of lessons.

    Each event builds on the last, so histories that have diverged cannot be merged, and the log's own file wins.
    """

    def listing(self, folder: Path) -> LessonListing:
        return LessonListing(folder)

    def replay(self, name: str) -> LessonReplay:
        return LessonReplay(name.removesuffix(".jsonl"))

    def encode(self, commit: Commit[Lesson]) -> bytes:
        ts = local_time(commit.at).isoformat(timespec="milliseconds")
        result = commit.result if commit.rid else None
        return json_line({"ts": ts, "rid": commit.rid, "events": commit.decision.events, "result": result})

    def merged(self, log: bytes, copies: list[bytes]) -> bytes:
        whole_lines = (copy[: copy.rfind(b"\n") + 1] for copy in copies)
        return max((log, *(copy for copy in whole_lines if copy.startswith(log))), key=len)

    def lacks(self, log: bytes, other: bytes) -> bool:
        return not log.startswith(other)

    def related(self, log: bytes, other: bytes) -> bool:
        return log.partition(b"\n")[0] == other.partition(b"\n")[0]
