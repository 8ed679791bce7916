"""Starting a worker and reading its replies, under limits that hold whatever it does."""

import contextlib
import importlib.util
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any

import msgspec

from leetcode_coach.errors import CoachError

_START = "import sys; sys.path += sys.argv[1:]; from leetcode_coach.judge.worker.main import main; main()"
# Recursion through C, as under functools.cache, needs room, and Python 3.14 measures its stack only as it starts.
_WITH_DEEP_STACK = ("/bin/sh", "-c", 'ulimit -s 100000 || ulimit -s "$(ulimit -H -s)"; exec "$@"', "worker")
_LONGEST_REPLY = 16 << 20


class WorkerError(CoachError):
    """The worker failed through no fault of the code that it was given."""


@dataclass(frozen=True)
class Limits:
    case_seconds: float = 3
    """CPU time for one input. Twice as much by the clock ends code that sleeps, or ignores the first limit."""
    run_seconds: int = 30
    memory: int = 768 << 20
    print_limit: int = 8 << 20


class Reply(msgspec.Struct):
    value: Any = None
    error: str | None = None
    detail: str = ""
    line: int | None = None
    printed: str = ""


class Worker:
    """One process, from its start to its certain end. Use it in a `with` block."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._deadline = time.monotonic() + limits.run_seconds
        self._unread = bytearray()
        self._cancelled = False
        try:
            self._process = subprocess.Popen(
                [*_WITH_DEEP_STACK, sys.executable, "-I", "-S", "-c", _START, *_import_paths()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd="/",
                env={name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ},
                start_new_session=True,
            )
        except OSError as error:
            raise WorkerError(f"The code runner could not start ({error.strerror}). Try again.") from error
        assert self._process.stdin
        assert self._process.stdout
        self._in: IO[bytes] = self._process.stdin
        self._out: IO[bytes] = self._process.stdout

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self._kill()
        self._process.wait()
        self._out.close()

    def cancel(self) -> None:
        """From any thread: whoever reads its replies gets a WorkerError."""
        self._cancelled = True
        self._kill()

    def start(self, job: dict[str, Any]) -> str | None:
        """Hands over the job. Returns why the worker is not confined, or None when it is."""
        with contextlib.suppress(BrokenPipeError), self._in:
            self._in.write(msgspec.json.encode(job | asdict(self._limits)))
        ready = self._read(self._limits.run_seconds)
        if ready.error not in (None, "unconfined"):
            raise WorkerError("The code runner stopped before it reached your code. Try again.")
        return ready.detail or None

    def replies(self) -> Iterator[Reply]:
        """First whether the code loaded, then one for each input. A dead worker gives an error each time."""
        while True:
            yield self._read(self._limits.case_seconds * 2)

    def _kill(self) -> None:
        if self._process.returncode is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _read(self, patience: float) -> Reply:
        deadline = min(self._deadline, time.monotonic() + patience)
        poller = select.poll()
        poller.register(self._out, select.POLLIN)
        while b"\n" not in self._unread:
            if len(self._unread) > _LONGEST_REPLY:
                return Reply(error="output", detail="Its answer is far larger than any right one.")
            if not poller.poll(max(0, deadline - time.monotonic()) * 1000):
                return Reply(error="timeout", detail="It was still running when its time was up.")
            chunk = os.read(self._out.fileno(), 1 << 20)
            if self._cancelled:
                raise WorkerError("The relay stopped while your code was running. Send it again.")
            if not chunk:
                return Reply(error="crash", detail="It ended the process, or crashed it, without an answer.")
            self._unread += chunk
        line, _, self._unread = self._unread.partition(b"\n")
        try:
            return msgspec.json.decode(line, type=Reply)
        except (msgspec.DecodeError, ValueError, RecursionError):
            return Reply(error="crash", detail="It gave something that I cannot read as an answer.")


def _import_paths() -> list[str]:
    """The worker starts with no site-packages, so it is told where the packages that it needs are."""
    specs = map(importlib.util.find_spec, ("leetcode_coach", "sortedcontainers", "sqlglot"))
    return [str(Path(spec.origin).parents[1]) for spec in specs if spec and spec.origin]
