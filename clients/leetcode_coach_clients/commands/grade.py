"""`leetcode grade`: the only command that reads hidden tests. It loads no code that can call a model."""

import contextlib
import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

from cyclopts import App

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.oracle.batch import hidden_tests
from leetcode_coach.oracle.batch.task_file import BadRow
from leetcode_coach.oracle.code_runner import require_confinement
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson
from leetcode_coach_clients.commands.common.tasks import Jobs, Out, TaskFile, Tasks

app = App(
    name="grade",
    help_epilogue="It runs each solution on its task's public and hidden tests, and exits with 1 if a row was bad.",
)


@app.default
def grade_solutions(*, tasks: Tasks, out: Out, jobs: Jobs = 4, as_json: AsJson = False) -> int:
    if not os.path.isdir(out):  # noqa: PTH112 (this one never raises)
        raise BadFileError(f"{out} is no folder. Give the one that `leetcode solve` wrote to.")
    file, grades = TaskFile(tasks), []
    for grade in _graded(file, out, jobs):
        grades.append(grade)
        score = f"{grade.status.replace('_', ' ')}, {grade.tests_passed} of {grade.tests} tests"
        print(plain_output.inert(f"{grade.question_id}: {score}"), file=sys.stderr if as_json else sys.stdout)
    passed = sum(each.passed for each in grades)
    if as_json:
        lists = {"tasks": [*map(asdict, grades)], "bad_rows": [*map(asdict, file.bad)]}
        print(json.dumps({"passed": passed, "total": len(grades), **lists}, indent=2))
    else:
        print(f"Passed {passed} of {len(grades)}." + f" Rows left out: {len(file.bad)}." * bool(file.bad))
    return int(bool(file.bad))


def _graded(file: TaskFile, out: Path, jobs: int) -> Iterator[hidden_tests.Grade]:
    """Yields the grades in the file's order. Only the tasks that are being run are in memory."""
    running: deque[Future[hidden_tests.Grade]] = deque()
    with ThreadPoolExecutor(jobs) as pool, contextlib.closing(NativeSandbox(hidden_tests.LIMITS)) as sandbox:
        require_confinement(sandbox)
        for task, row in file.read(hidden_tests.FullRow):
            try:
                cases = hidden_tests.hidden_cases(task, row)
            except ValueError as error:
                file.leave_out(BadRow(task.line, task.id, str(error)))
                continue
            running.append(pool.submit(hidden_tests.grade, task, cases, out / f"{task.stem}.py", sandbox))
            if len(running) >= jobs:
                yield running.popleft().result()
        yield from (each.result() for each in running)
