"""Solving many tasks into one folder: `ID.py` for each solution, and under `work/` what lets a run resume."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from leetcode_coach.core.errors import CoachError
from leetcode_coach.files import lines
from leetcode_coach.oracle.batch.task_file import Named
from leetcode_coach.oracle.pipeline import Pipeline
from leetcode_coach.oracle.record import Folder, Record, fingerprint

Status = Literal["verified", "unverified", "no_solution", "paused"]


@dataclass(frozen=True)
class Outcome:
    question_id: str
    status: Status
    passed: int
    total: int
    """The public cases and the trusted ones. A baseline is run on none."""
    calls: int
    resumed: bool
    """An earlier run had finished it."""
    notes: list[str]


class Batch:
    """Safe to share between threads. Raises a CoachError if the folder holds the other mode's work."""

    def __init__(self, pipeline: Pipeline, out: Path, *, baseline: bool) -> None:
        self._pipeline = pipeline
        self._out = out
        self._baseline = baseline
        mode, other = ("baseline", "pipeline") if baseline else ("pipeline", "baseline")
        self._work = out / "work" / mode
        with lines.as_advice(out):
            if (out / "work" / other).exists():
                raise CoachError(f"{out} holds a {other} run's solutions. Give another folder, so that none is lost.")
            lines.make_folder(self._work)

    def solve(self, task: Named) -> Outcome:
        public, file = task.public, self._out / f"{task.stem}.py"
        examples = [(case.given, case.expected) for case in public.task.examples]
        folder = Folder(self._work / f"{task.stem}-{fingerprint([public.statement, public.starter, repr(examples)])}")
        with folder.lock() as held:
            if not held:
                raise CoachError(f"Another `leetcode solve` is at work in {self._out}. Wait for it, or stop it.")
            resumed = (folder.read() or Record()).is_final(self._pipeline.cap)
            record = self._pipeline.build(public, folder, baseline=self._baseline)
            # A finished solution may have been edited since.
            if record.best and not (resumed and file.exists()):
                lines.replace_file(file, record.best.encode())
        best = next((each for each in reversed(record.attempts) if each.kept), None)
        passed, total = (best.passed, best.total) if best else (0, 0)
        return Outcome(task.id, _status(record), passed, total, record.calls, resumed, record.notes)


def _status(record: Record) -> Status:
    if not record.finished:
        return "paused"
    return "verified" if record.verified else "unverified" if record.best else "no_solution"
