"""What the judge asks of a sandbox, whichever way that sandbox runs and confines the code."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

import msgspec

from leetcode_coach.core.errors import CoachError


class WorkerError(CoachError):
    """The worker failed through no fault of the code that it was given."""


class UnconfinedError(Exception):
    """This system cannot confine code. The message says what it lacks."""


@dataclass(frozen=True)
class Limits:
    case_seconds: float = 3
    """CPU time for one input. Code that sleeps, or ignores this limit, is ended after twice as long by the clock."""
    run_seconds: int = 30
    memory: int = 768 << 20
    print_limit: int = 8 << 20
    shrink_seconds: float = 2
    idle_seconds: float = 120
    """How long a fork server waits for another run."""


class Reply(msgspec.Struct):
    value: Any = None
    error: str | None = None
    detail: str = ""
    line: int | None = None
    printed: str = ""
    tag: int = 0
    """Says which request it answers, so that a line which the code wrote itself is noticed."""

    @property
    def fatal(self) -> bool:
        """Whether a limit was hit or the worker is gone, so that it can answer no more inputs."""
        return self.error not in (None, "runtime")


NOT_AN_ANSWER = Reply(error="crash", detail="It sent the judge something other than an answer. Just return the answer.")


class Worker(Protocol):
    """One piece of code, loaded and ready for inputs."""

    loaded: Reply
    """Says whether the code loaded, and what it printed meanwhile."""

    def ask(self, inputs: Sequence[bytes]) -> Iterator[Reply]:
        """Gives a reply to each input, which is JSON. Read them all before asking again."""


class Sandbox(Protocol):
    limits: Limits
    lack: str | None
    """Why some code has run unconfined, if any has."""

    def slot(self) -> AbstractContextManager[object]:
        """Waits until the machine has room for one more run, which may use several workers."""

    def worker(self, job: dict[str, Any], limits: Limits | None = None) -> AbstractContextManager[Worker]:
        """Loads a `Language.job` in a new worker, which ends with the block. Raises UnconfinedError."""

    def run_command(self, command: Sequence[str], files: Mapping[str, str], seconds: float) -> Reply:
        """Runs a program in a scratch folder that holds `files`. The value is its output. Raises UnconfinedError."""

    def close(self) -> None:
        """Ends every run in progress, and any later one, with a WorkerError."""
