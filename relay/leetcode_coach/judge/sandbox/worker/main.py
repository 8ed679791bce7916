"""A worker process: it reads its job, gives up its rights, and answers each input."""

import io
import json
import os
import signal
import sys
from collections.abc import Callable
from typing import Any, Protocol

from leetcode_coach.judge.sandbox.worker import confine
from leetcode_coach.judge.sandbox.worker.faults import Fault

FILENAME = "<your code>"
CHANNEL = 3
_PRINT_SHOWN = 2000


class Harness(Protocol):
    """The module that loads one language's code. The fork server imports it before any confinement."""

    READABLE: list[str]
    """The folders, besides the standard library, that it must still read once it is confined."""

    def load(self, job: dict[str, Any]) -> Callable[[Any], Any]:
        """Loads the job's code, and gives the function that answers one input. Either may raise a Fault.

        If the job names a unit as its `meter`, the function gives the steps or bytes that the input took instead.
        """


class _Printed(io.TextIOBase):
    """Stands in for stdout and stderr: keeps the start of what is printed, and stops a flood."""

    def __init__(self, limit: int) -> None:
        self.text = ""
        self._left = limit

    def write(self, text: str) -> int:
        self.text += text[: _PRINT_SHOWN - len(self.text)]
        self._left -= len(text)
        if self._left < 0:
            raise Fault("output", "It printed too much. Take the prints out of your loops.")
        return len(text)


def _line_of(error: BaseException) -> int | None:
    """The innermost line of the learner's own code."""
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILENAME:
            line = step.tb_lineno
        step = step.tb_next
    return line


def _describe(error: BaseException) -> dict[str, Any]:
    if isinstance(error, Fault):
        return {"error": error.word, "detail": error.detail, "line": error.line or _line_of(error)}
    if isinstance(error, MemoryError):
        line = _line_of(error)
        error.__traceback__ = None  # its frames hold the memory that a reply needs
        return {"error": "memory", "detail": "It ran out of memory.", "line": line}
    detail = f"{type(error).__name__}: {error}"[:500].removesuffix(": ")
    if isinstance(error, SystemExit):
        detail = "It called exit(). Return the answer instead."
    elif isinstance(error, RecursionError):
        detail = "RecursionError: it called itself without end, or far too deeply. Check where the calls stop."
    elif isinstance(error, PermissionError):
        detail += ". Code runs with no files, network or new processes."
    return {"error": "runtime", "detail": detail, "line": _line_of(error)}


def _attempt(work: Callable[..., Any], argument: Any, job: dict[str, Any]) -> dict[str, Any]:
    def out_of_time(*_: object) -> None:
        raise Fault("timeout", f"It was still running after {job['case_seconds']:g} seconds.")

    sys.stdout = sys.stderr = printed = _Printed(job["print_limit"])
    signal.signal(signal.SIGPROF, out_of_time)
    try:
        signal.setitimer(signal.ITIMER_PROF, job["case_seconds"])  # CPU time: a busy machine is not the code's fault
        try:
            reply = {"value": work(argument)}
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except BaseException as error:
        reply = _describe(error)
    return {**reply, "printed": printed.text}


def work(harness: Harness, confinement: confine.Confinement) -> None:
    requests, replies = os.fdopen(CHANNEL, "rb", closefd=False), os.fdopen(CHANNEL, "wb", closefd=False)

    # Bound now, since the learner's code may rebind what is in `json`.
    def send(tag: int, reply: dict[str, Any], dumps: Callable[..., str] = json.dumps) -> None:
        try:
            line = dumps({**reply, "tag": tag}, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
        except (MemoryError, RecursionError):
            line = dumps({"tag": tag, "error": "output", "detail": "Its answer is far too large."}).encode()
        replies.write(line + b"\n")
        replies.flush()

    loads = json.loads
    tag, job = loads(requests.readline())
    confine.limit(job["memory"], job["run_seconds"])
    try:
        confinement.enter()
    except confine.UnconfinedError as error:
        send(tag, {"value": os.getpid(), "error": "unconfined", "detail": str(error)})
        if job["must_confine"]:
            return
    else:
        send(tag, {"value": os.getpid()})

    loaded = _attempt(harness.load, {**job, "filename": FILENAME}, job)
    run = loaded.pop("value", None)
    send(tag + 1, loaded)
    while run and (line := requests.readline()):
        first, inputs = loads(line)
        for tag, given in enumerate(inputs, first):
            send(tag, _attempt(run, given, job))
