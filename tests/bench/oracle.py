"""What `leetcode solve` costs a task when the model answers at once, in starts of a bare Python interpreter.

    .venv/bin/python tests/bench/oracle.py

Each figure is a whole command, one task at a time, over its number of tasks. Bare starts run before and after it.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.daemon import CLI
from support.oracle import JARS, SECOND, SUMS, Author, program_row, row, solution, task_file


def seconds(command, **more):
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, **more)
    return time.perf_counter() - start


def bare_starts():
    return [seconds([sys.executable, "-I", "-c", "pass"]) for _ in range(15)]


def ratio(make_row, says, count, status):
    with Author() as author, tempfile.TemporaryDirectory() as name:
        author.says, folder = says, Path(name)
        tasks = task_file(folder, *(make_row(str(n)) for n in range(count)))
        command = [*CLI, "solve", "--tasks", tasks, "--out", folder / "out", "--jobs", "1", "--json"]
        env = os.environ | author.env | {"XDG_CONFIG_HOME": name}
        before, took, after = bare_starts(), seconds(command, env=env), bare_starts()
        report = json.loads(subprocess.run(command, env=env, capture_output=True, check=True).stdout)
    assert [each["status"] for each in report["tasks"]] == [status] * count, report
    return round(took / count / statistics.median(before + after), 1)


figures = {
    "a function, verified (goal 100x)": ratio(row, JARS, 10, "verified"),
    "a program, verified": ratio(program_row, SUMS, 10, "verified"),
    "a function, five failed repairs": ratio(row, JARS | {"solution": solution(SECOND)}, 10, "unverified"),
    "one function alone, with the command's start": ratio(row, JARS, 1, "verified"),
}
print(json.dumps(figures | {"load": os.getloadavg()[0]}, indent=2))
