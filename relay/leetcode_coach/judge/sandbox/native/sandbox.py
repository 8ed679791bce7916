"""The sandbox that runs code in this machine's processes, confined by Landlock and seccomp."""

import contextlib
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from leetcode_coach.judge.sandbox.interface import Limits, Reply, UnconfinedError, Worker, WorkerError
from leetcode_coach.judge.sandbox.native import commands
from leetcode_coach.judge.sandbox.native.channel import WorkerChannel
from leetcode_coach.judge.sandbox.native.fork_client import ForkClient

_RUNS_AT_ONCE = 8


class NativeSandbox:
    """Safe to share between threads. `must_confine=False` is only for code that the user runs themselves."""

    def __init__(self, limits: Limits | None = None, *, must_confine: bool = True) -> None:
        self.limits = limits or Limits()
        self.lack: str | None = None
        self._must_confine = must_confine
        self._closed = False
        self._slots = threading.BoundedSemaphore(_RUNS_AT_ONCE)
        self._forks = ForkClient(self.limits.idle_seconds)

    def close(self) -> None:
        self._closed = True
        self._forks.close()

    def slot(self) -> threading.BoundedSemaphore:
        return self._slots

    @contextlib.contextmanager
    def worker(self, job: dict[str, Any], limits: Limits | None = None) -> Iterator[Worker]:
        for _ in range(2):  # an idle fork server may be exiting at this very moment
            self._check_open()
            try:
                channel, lifeline = self._forks.fork(job["harness"], job["packages"])
            except OSError as error:
                raise WorkerError(f"The code runner could not start ({error.strerror}). Try again.") from error
            with channel, lifeline:
                worker = WorkerChannel(channel, limits or self.limits, self._check_open)
                ready = worker.start(job | {"must_confine": self._must_confine})
                if ready.error == "unconfined":
                    if self._must_confine:
                        raise UnconfinedError(ready.detail)
                    self.lack = ready.detail
                elif ready.error:
                    continue
                worker.wait_until_loaded()
                yield worker
                return
        raise WorkerError("The code runner stopped before it reached your code. Try again.")

    def run_command(self, command: Sequence[str], files: Mapping[str, str], seconds: float) -> Reply:
        """A command is always confined, whatever `must_confine` says."""
        self._check_open()
        return commands.run(command, files, seconds)

    def _check_open(self) -> None:
        if self._closed:
            raise WorkerError("The relay stopped while your code was running. Send it again.")
