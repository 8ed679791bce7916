"""What is known of one problem's oracle, and the files that keep it."""

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct, field

from leetcode_coach.core.key import Key
from leetcode_coach.files import lines
from leetcode_coach.problems.packs.spec import Input

State = Literal["working", "verified", "partial", "failed"]
Confidence = Literal["HIGH", "MED", "LOW"]
Fate = Literal["proposed", "confirmed", "corrected", "dropped"]
FOLDER = "oracle"
"""In the data folder."""
MOST_DISPUTES = 3
"""After this many disputes the oracle is set aside: its slow solution has probably misread the statement."""


class Proposal(Struct):
    """One line of the evidence ledger."""

    input: str
    claimed: str
    confidence: Confidence
    why: str
    fate: Fate = "proposed"
    outcome: str = ""
    """The value that was computed, or why the proposal was dropped."""
    mark: str = ""
    """The fingerprint of the case that it became."""


class TrustedCase(Struct):
    """An input within the bounds, and what the slow solution gave for it."""

    given: Input
    expected: Any
    origin: Literal["confirmed", "corrected", "generated"]


class Attempt(Struct):
    passed: int
    total: int
    failing: list[str]
    cause: str
    """The model's account of the failure before this attempt."""
    kept: bool


class Record(Struct):
    """A piece of code is here only once it has passed its tests. `best` alone may have failed some."""

    state: State = "working"
    stage: str = "starting"
    done: int = 0
    total: int = 0
    finished: bool = False
    """False where it was interrupted, and can go on from `replies`."""
    capped: bool = False
    calls: int = 0
    replies: dict[str, str] = field(default_factory=dict)
    """The model's replies by question, so that none is paid for twice. An empty one was unusable."""
    notes: list[str] = field(default_factory=list)
    """Notes for the learner on what could not be obtained, and why. No model writes them."""
    examples: int = 0
    ledger: list[Proposal] = field(default_factory=list)
    checker: str = ""
    reference: str = ""
    bounds: str = ""
    generator: str = ""
    cases: list[TrustedCase] = field(default_factory=list)
    timed_at: int = 0
    """The length, as text, of the large input that a solution has to answer in time, if there is one."""
    attempts: list[Attempt] = field(default_factory=list)
    best: str = ""
    verified: bool = False
    key: Key | None = None

    def is_final(self, cap: int) -> bool:
        return self.finished and not (self.capped and self.calls < cap)


def fingerprint(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:20]


class Folder:
    """One oracle's files. Whoever builds it holds `lock`; anyone may read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._record, self._disputes = path / "record.json", path / "disputes.json"

    @classmethod
    def of(cls, parent: Path, statement: str, starter: str) -> "Folder":
        return cls(parent / fingerprint([statement.split(), starter.split()]))

    def read(self) -> Record | None:
        """A damaged file counts as absent."""
        try:
            return msgspec.json.decode(self._record.read_bytes(), type=Record)
        except (OSError, ValueError, msgspec.DecodeError):
            return None

    def write(self, record: Record) -> None:
        lines.replace_file(self._record, msgspec.json.encode(record))

    def disputes(self) -> list[list[str]]:
        """Gives, for each dispute, the fingerprints of the inputs that it dropped."""
        try:
            return msgspec.json.decode(self._disputes.read_bytes(), type=list[list[str]])
        except (OSError, ValueError, msgspec.DecodeError):
            return []

    def dispute(self, marks: list[str]) -> None:
        if marks not in (so_far := self.disputes()):
            lines.replace_file(self._disputes, msgspec.json.encode([*so_far, marks]))

    def clear(self) -> None:
        with lines.as_advice(self.path):
            for path in (self._record, self._disputes):
                path.unlink(missing_ok=True)

    def stamp(self) -> tuple[tuple[int, int], ...]:
        """Gives a value that changes with each write by any process. It is empty if there are no files."""
        try:
            found = [path.stat() for path in (self._record, self._disputes) if path.exists()]
        except OSError:
            return ()
        return tuple((each.st_ino, each.st_mtime_ns) for each in found)

    @contextlib.contextmanager
    def lock(self) -> Iterator[bool]:
        """Takes the lock and yields True, or yields False at once if another process holds it."""
        with lines.as_advice(self.path):
            lines.make_folder(self.path)
            file = (self.path / "lock").open("a")
        with file:
            yield lines.try_lock(file.fileno())
