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
from support.pack import CATALOG

JAVASCRIPT = "var missingNumber = (nums) => nums.reduce((sum, x, i) => sum + i + 1 - x, 0);"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def bare():
    return seconds(lambda: subprocess.run([sys.executable, "-I", "-c", "pass"], check=True))


def ratio(judge, problem, times, code=None, lang=None):
    """Each run stands next to a bare start, so that both meet the same load."""

    def work():
        run = judge.run(problem, code or problem.source("solution"), lang or problem.lang, key_target(problem.problem))
        assert run.verdict == "pass", run.report

    work()
    runs, starts = zip(*((seconds(work), bare()) for _ in range(times)), strict=True)
    return statistics.median(runs) / statistics.median(starts)


examples_only, full = Judge(NativeSandbox(), sources=lambda _: None), Judge(NativeSandbox())
numbers, emails = CATALOG.problems["missing-number"], CATALOG.problems["duplicate-emails"]
checks = {slug: round(ratio(full, problem, 3), 1) for slug, problem in CATALOG.problems.items()}
figures = {
    "bare start, ms": statistics.median(bare() for _ in range(30)) * 1000,
    "warm examples, Python (goal 1.5x)": ratio(examples_only, numbers, 50),
    "warm examples, JavaScript": ratio(examples_only, numbers, 50, JAVASCRIPT, "javascript"),
    "warm examples, SQL": ratio(examples_only, emails, 50),
    "full check with growth, median (goal 25x)": statistics.median(checks.values()),
}
slowest = dict(sorted(checks.items(), key=lambda item: -item[1])[:5])
print(json.dumps({name: round(value, 2) for name, value in figures.items()} | {"slowest": slowest}, indent=2))
