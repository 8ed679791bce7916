"""Deriving states and results from the lines of a log."""

import contextlib
from abc import ABC, abstractmethod
from typing import Generic, Protocol, TypeVar

import msgspec

from leetcode_coach.engine.storage import Commit
from leetcode_coach.protocol.results import Result


class State(Protocol):
    """What the states of both kinds of session have in common."""

    @property
    def id(self) -> str: ...

    @property
    def live(self) -> bool: ...

    @property
    def rev(self) -> int: ...

    @property
    def active_at(self) -> int: ...


S = TypeVar("S", bound=State)


class DamagedError(ValueError):
    """The line holds nothing that can be replayed."""


class Replay(ABC, Generic[S]):
    """A subclass reads one stored format, and calls `take` for each whole commit that it has not seen before."""

    def __init__(self) -> None:
        self.states: dict[str, S] = {}
        """By id, in the log's order. Only the last can be live."""
        self.results: dict[str, bytes] = {}
        """By request id, as JSON, which takes far less memory than objects."""

    @property
    def last(self) -> S | None:
        return next(reversed(self.states.values()), None)

    @abstractmethod
    def feed(self, line: bytes) -> None:
        """Takes the next line. A `DamagedError` leaves everything as it was."""

    @abstractmethod
    def adopt(self, commit: Commit[S]) -> None:
        """Takes a commit that this process has just appended. It leads to the same state as feeding its lines."""

    def feed_all(self, data: bytes) -> None:
        """Skips damaged lines."""
        for line in data.split(b"\n"):
            with contextlib.suppress(DamagedError):
                self.feed(line)

    def take(self, state: S | None, rid: str | None, result: Result | None) -> None:
        """There is no state if the log's first line is damaged. A resend must still get its result."""
        if state:
            self.states[state.id] = state
        if rid and result:
            self.results[rid] = msgspec.json.encode(result)
