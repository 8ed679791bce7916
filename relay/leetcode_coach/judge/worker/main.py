"""The worker's life: read the job, give up its rights, answer each input."""

import importlib
import io
import json
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

from leetcode_coach.judge.worker import confine
from leetcode_coach.judge.worker.faults import Fault

FILENAME = "<your code>"
_PRINT_SHOWN = 2000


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
    word, detail = "runtime", f"{type(error).__name__}: {error}"[:500].removesuffix(": ")
    if isinstance(error, MemoryError):
        word, detail = "memory", "It ran out of memory."
    elif isinstance(error, SystemExit):
        detail = "It called exit(). Return the answer instead."
    elif isinstance(error, PermissionError):
        detail += ". Code runs with no files, network or new processes."
    return {"error": word, "detail": detail, "line": _line_of(error)}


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


def main() -> None:
    job = json.load(sys.stdin.buffer)
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # the parent made that /dev/null, so raw writes cannot mix with replies

    def send(reply: dict[str, Any], dumps: Callable[..., str] = json.dumps) -> None:
        channel.write(dumps(reply, ensure_ascii=False).encode(errors="replace") + b"\n")
        channel.flush()

    harness = importlib.import_module(f"leetcode_coach.judge.worker.{job['harness']}")
    confine.limit(job["memory"], job["run_seconds"])
    try:
        confine.confine(harness.READABLE)
    except confine.UnconfinedError as error:
        send({"error": "unconfined", "detail": str(error)})
        if job["must_confine"]:
            return
    else:
        send({})

    loaded = _attempt(harness.load, {**job, "filename": FILENAME}, job)
    if "error" in loaded:
        send(loaded)
        return
    send({})
    for given in job["inputs"]:
        send(_attempt(loaded["value"], given, job))
