"""`leetcode solve`: the oracle's pipeline over a file of tasks. It never sees their hidden tests."""

import contextlib
import json
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.oracle.batch import task_file
from leetcode_coach.oracle.batch.solve import Batch, Outcome
from leetcode_coach.oracle.pipeline import Pipeline
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson
from leetcode_coach_clients.commands.common.tasks import Jobs, Out, TaskFile, Tasks
from leetcode_coach_clients.commands.oracle import settings_with_model

app = App(
    name="solve", help_epilogue="Run it again to resume. It exits with 1 if a row was bad or a task is unfinished."
)


@app.default
def solve(
    *,
    path: Annotated[Tasks, Parameter(name="--tasks")],
    out: Out,
    jobs: Jobs = 4,
    baseline: bool = False,
    as_json: AsJson = False,
) -> int:
    """
    Args:
        baseline: Make one plain request for each task, with no tests.
    """
    chosen = settings_with_model()
    file = TaskFile(path)
    tasks, bad = [task for task, _ in file.read(task_file.PublicRow)], file.bad
    with contextlib.closing(Pipeline.of(chosen)) as pipeline:
        outcomes = _solved(pipeline, tasks, out, jobs, baseline=baseline)
    counts = Counter(each.status for each in outcomes)
    left = len(tasks) - len(outcomes) + counts.pop("paused", 0)
    if as_json:
        report = {"total": len(tasks), "verified": counts["verified"], "unfinished": left}
        print(json.dumps(report | {"tasks": [*map(asdict, outcomes)], "bad_rows": [*map(asdict, bad)]}, indent=2))
    else:
        said = ", ".join(f"{count} {status.replace('_', ' ')}" for status, count in sorted(counts.items()))
        done = f"{len(tasks) - left} of {len(tasks)} done{said and ': '}{said}."
        print(plain_output.inert(f"{done} Solutions are in {out}."))
    if left:
        print("Run the same command again to finish the rest.", file=sys.stderr)
    return int(bool(left or bad))


def _solved(pipeline: Pipeline, tasks: list[task_file.Named], out: Path, jobs: int, *, baseline: bool) -> list[Outcome]:
    """Returns the outcomes in the file's order. If no model answers, the remaining tasks wait for the next run."""
    batch, count = Batch(pipeline, out, baseline=baseline), 0
    print(f"Solving {len(tasks)}, {min(jobs, len(tasks))} at a time ...", file=sys.stderr)
    with ThreadPoolExecutor(jobs) as pool:
        futures = [pool.submit(batch.solve, task) for task in tasks]
        try:
            for future in as_completed(futures):
                if not future.cancelled():
                    count += 1
                    plain_output.note(f"[{count}/{len(tasks)}] {_line(future.result())}")
                    if future.result().status == "paused":
                        for each in futures:
                            each.cancel()
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            pipeline.close()
            raise
    return [future.result() for future in futures if not future.cancelled()]


def _line(outcome: Outcome) -> str:
    score = f", passes {outcome.passed} of {outcome.total}" * bool(outcome.total)
    cost = "done earlier" if outcome.resumed else f"model calls: {outcome.calls}"
    return " ".join([f"{outcome.question_id}: {outcome.status.replace('_', ' ')}{score} ({cost}).", *outcome.notes])
