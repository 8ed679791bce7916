"""What the engine needs of storage. `leetcode_coach.store` provides it on disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from leetcode_coach.core.decision import Decision
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.session.state import Session
from leetcode_coach.engine.drafts import DraftStorage
from leetcode_coach.protocol.results import Result

S = TypeVar("S")


@dataclass(frozen=True)
class Commit(Generic[S]):
    """One request's events and its result, which are stored together or not at all."""

    decision: Decision[S]
    rid: str
    at: int
    rev: int
    result: Result


class Log(Protocol[S]):
    """An append-only history, and the states that it replays to. Any method may raise a `StorageError`."""

    def read(self) -> Mapping[str, S]:
        """The up-to-date state of each session in the log, by id, oldest first."""

    def result(self, rid: str) -> Result | None:
        """The result that was committed for a request, as of the last read."""

    def next_rev(self, state: S) -> int:
        """The revision for a commit that leads to this state."""

    def append(self, commit: Commit[S], seen: Mapping[str, S]) -> bool:
        """Stores the commit durably, unless the log has moved on since `read` gave `seen`. Says whether it did."""


class StoredLog(Log[S], Protocol[S]):
    def refresh(self) -> Mapping[str, S]:
        """Like `read`, but it never waits or fails, and so may be a little behind."""


class Results(Protocol):
    def result(self, rid: str) -> Result | None:
        """Does not wait, so it may miss a result in a log that is not in memory."""


class Repository(Results, Protocol[S]):
    """All the logs of one kind. It publishes each change to any of them on the engine's feed, in order."""

    def find(self, session_id: str) -> StoredLog[S] | None: ...

    def announce(self, session_id: str) -> None:
        """Publishes the present state again, because something that its view shows has changed outside the log."""


class SessionRepository(Repository[Session], Protocol):
    rev: int
    """The highest revision that has been given out."""

    def log_to_start(self, day: str, slug: str) -> Log[Session]:
        """The log that holds the problem's live session. With none, it is that day's log, which may be empty."""

    def log_for(self, day: str, slug: str) -> Log[Session]: ...

    def holds(self, session_id: str) -> bool:
        """Whether the session is in memory."""

    def recall(self, rid: str) -> None:
        """Brings the log that a request wrote to back into memory."""


class LessonRepository(Repository[Lesson], Protocol):
    def log_for(self, lesson_id: str) -> Log[Lesson]:
        """The lesson's log, which is empty if the lesson is new."""

    def recent(self) -> list[Lesson]:
        """Every live lesson and the latest that have ended, the most recently active first."""

    def as_of(self, lesson_id: str, rev: int) -> Lesson | None: ...


class Journal(Results, Protocol):
    """The results of requests that logged no event."""

    def record(self, rid: str, result: Result) -> None: ...


@dataclass(frozen=True)
class Storage:
    sessions: SessionRepository
    lessons: LessonRepository
    journal: Journal
    drafts: DraftStorage
