"""Talking to a worker, under limits that hold whatever it does."""

import contextlib
import secrets
import socket
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import msgspec

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.value_bounds import is_deeper
from leetcode_coach.judge.forks import Forks

_LONGEST_REPLY = 16 << 20
_DEEPEST = 120
"""Comparing and showing a value take recursion, of which the daemon has little."""
_WORDS = (None, "syntax", "no_entry", "runtime", "timeout", "memory", "output", "crash", "unsupported")


class WorkerError(CoachError):
    """The worker failed through no fault of the code that it was given."""


class UnconfinedError(Exception):
    """The message says what this system lacks."""


@dataclass(frozen=True)
class Limits:
    case_seconds: float = 3
    """CPU time for one input. Twice as much by the clock ends code that sleeps, or ignores the first limit."""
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
        """A limit was hit, or the worker is gone. There is no use in asking it for more."""
        return self.error not in (None, "runtime")


MEDDLED = Reply(error="crash", detail="It sent the judge something other than an answer. Just return the answer.")
_GONE = Reply(error="crash", detail="It ended the process, or crashed it, without an answer.")
_LATE = Reply(error="timeout", detail="It was still running when its time was up.")
_TOO_DEEP = Reply(error="output", detail="Its answer is nested far deeper than any right one.")
_decode = msgspec.json.Decoder(Reply).decode


class Sandbox:
    """Where workers come from. Safe to share between threads."""

    def __init__(self, limits: Limits, *, must_confine: bool) -> None:
        self.limits = limits
        self.must_confine = must_confine
        self.closed = False
        self.lack: str | None = None
        """Why code has run unconfined, if it has."""
        self._forks = Forks(limits.idle_seconds)

    def close(self) -> None:
        self.closed = True
        self._forks.close()

    def check_open(self) -> None:
        if self.closed:
            raise WorkerError("The relay stopped while your code was running. Send it again.")

    @contextlib.contextmanager
    def worker(self, job: dict[str, Any], limits: Limits | None = None) -> Iterator["Worker"]:
        """One process that has been given the job's code, from its start to its certain end."""
        for _ in range(2):  # an idle server may be leaving at this very moment
            self.check_open()
            try:
                channel, leash = self._forks.fork(job["harness"])
            except OSError as error:
                raise WorkerError(f"The code runner could not start ({error.strerror}). Try again.") from error
            with channel, leash:
                worker = Worker(self, channel, limits or self.limits)
                if worker.start(job):
                    yield worker
                    return
        raise WorkerError("The code runner stopped before it reached your code. Try again.")


class Worker:
    def __init__(self, sandbox: Sandbox, channel: socket.socket, limits: Limits) -> None:
        self._sandbox = sandbox
        self._channel = channel
        self._limits = limits
        self._deadline = time.monotonic() + limits.run_seconds
        self._unread = bytearray()
        self._tag = secrets.randbits(48)
        self._next_tag = self._tag + 2
        self._pid: int | None = None
        self._credited = 0.0
        self.loaded = _GONE
        """Whether the code loaded, and what it printed meanwhile."""

    def start(self, job: dict[str, Any]) -> bool:
        self._send([self._tag, job | asdict(self._limits) | {"must_confine": self._sandbox.must_confine}])
        ready = self._read(self._tag, self._limits.run_seconds)
        if ready.error == "unconfined":
            if self._sandbox.must_confine:
                raise UnconfinedError(ready.detail)
            self._sandbox.lack = ready.detail
        elif ready.error:
            return False
        self._pid = ready.value
        self.loaded = self._reply(self._tag + 1)
        return True

    def ask(self, inputs: Sequence[bytes]) -> Iterator[Reply]:
        """A reply to each input, which is JSON. Read them all before asking again."""
        first = self._next_tag
        self._next_tag += len(inputs)
        if self.loaded.error:
            return iter([self.loaded] * len(inputs))
        self._send([first, list(map(msgspec.Raw, inputs))])
        return map(self._reply, range(first, self._next_tag))

    def _send(self, message: object) -> None:
        self._channel.settimeout(max(1, self._deadline - time.monotonic()))
        with contextlib.suppress(OSError):  # the next read tells what became of the worker
            self._channel.sendall(msgspec.json.encode(message) + b"\n")

    def _reply(self, tag: int) -> Reply:
        """These lines are written beside the learner's code, so only known words are passed on."""
        reply = self._read(tag, self._limits.case_seconds * 2)
        return reply if reply.error in _WORDS else msgspec.structs.replace(reply, error="crash")

    def _read(self, tag: int, patience: float) -> Reply:
        deadline, searched = min(self._deadline, time.monotonic() + patience), 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            if (searched := len(self._unread)) > _LONGEST_REPLY:
                return Reply(error="output", detail="Its answer is far larger than any right one.")
            if time.monotonic() >= deadline:
                deadline = min(self._deadline, deadline + self._kept_waiting())
            if (left := deadline - time.monotonic()) <= 0:
                return _LATE
            self._channel.settimeout(left)
            try:
                chunk = self._channel.recv(1 << 16)
            except TimeoutError:
                continue
            except ConnectionError:
                chunk = b""
            self._sandbox.check_open()
            if not chunk:
                return _GONE
            self._unread += chunk
        line = self._unread[:end]
        del self._unread[: end + 1]
        try:
            reply = _decode(line)
        except RecursionError:
            return _TOO_DEEP
        except ValueError:
            return MEDDLED
        if line.count(b"[") + line.count(b"{") > _DEEPEST and is_deeper(reply.value, _DEEPEST):
            return _TOO_DEEP
        return reply if reply.tag == tag else MEDDLED

    def _kept_waiting(self) -> float:
        """Seconds that the worker has spent waiting for a CPU, which are not its fault. Each is given once."""
        try:
            waited = int(Path(f"/proc/{self._pid}/schedstat").read_text().split()[1]) / 1e9
        except OSError:
            return 0
        credit, self._credited = waited - self._credited, waited
        return credit
