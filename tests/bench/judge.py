"""The judge's speed, beside the start of a bare Python interpreter in the same run.

    .venv/bin/python tests/bench/judge.py

Warm means that the same problem was run a moment before. Runs follow each other with no pause.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from leetcode_coach.core.session.cost_target import key_target
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from leetcode_coach.judge.suite import Suite
from leetcode_coach.judge.tasks import task_for
from support.pack import CATALOG

JUDGE = Judge(NativeSandbox())
JAVASCRIPT = "var missingNumber = (nums) => nums.reduce((sum, x, i) => sum + i + 1 - x, 0);"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def bare():
    return seconds(lambda: subprocess.run([sys.executable, "-I", "-c", "pass"], check=True))


def ratio(problem, times, code=None, lang=None, *, full=False):
    """Each run stands next to a bare start, so that both meet the same load."""
    code, lang = code or problem.source("solution"), lang or problem.lang
    own = None if full else Suite(task_for(problem), None, JUDGE.sandbox)

    def work():
        run = JUDGE.run(problem, code, lang, key_target(problem.problem), own)
        assert run.verdict == "pass", run.report

    work()
    runs, starts = zip(*((seconds(work), bare()) for _ in range(times)), strict=True)
    return statistics.median(runs) / statistics.median(starts)


numbers, emails = CATALOG.problems["missing-number"], CATALOG.problems["duplicate-emails"]
checks = {slug: round(ratio(problem, 3, full=True), 1) for slug, problem in CATALOG.problems.items()}
figures = {
    "bare start, ms": statistics.median(bare() for _ in range(30)) * 1000,
    "warm examples, Python (goal 1.5x)": ratio(numbers, 50),
    "warm examples, JavaScript": ratio(numbers, 50, JAVASCRIPT, "javascript"),
    "warm examples, SQL": ratio(emails, 50),
    "full check with growth, median (goal 25x)": statistics.median(checks.values()),
}
slowest = dict(sorted(checks.items(), key=lambda item: -item[1])[:5])
print(json.dumps({name: round(value, 2) for name, value in figures.items()} | {"slowest": slowest}, indent=2))
