"""How long the commands that are typed most take to start, each beside its floor.

.venv/bin/python tests/bench/start.py
"""

import os
import statistics
import sys
import time
from pathlib import Path

import pexpect

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.rig import in_turns, relay_in, row, scratch, timed
from support.logs import days_ago, solve

LEETCODE = str(Path(sys.executable).with_name("leetcode"))
ROUNDS = 31


def until_shown(command, text):
    """Milliseconds from a start on a pseudo-terminal until the text is there."""
    began = time.perf_counter()
    child = pexpect.spawn(command[0], command[1:], env=os.environ | {"TERM": "xterm-256color"})
    child.delayafterread = None
    try:
        child.expect_exact(text)
        return (time.perf_counter() - began) * 1000
    finally:
        child.close(force=True)


def compare(name, ours, floor, goal):
    ours(), floor()  # compiles
    row(name, *map(statistics.median, in_turns(ours, floor, rounds=ROUNDS)), "ms", goal)


def main(root):
    with relay_in(root / "home") as relay:
        for n, each in enumerate(relay.get("/coach/problems")["problems"][1:31]):
            solve(root / "home" / "sessions", days_ago(n), each["slug"])
        compare(
            "`leetcode due`, 30 solved, against `python -c pass`",
            lambda: timed([LEETCODE, "due"]),
            lambda: timed([sys.executable, "-c", "pass"]),
            4,
        )
        for imports, goal in (("prompt_toolkit, rich", 1.5), ("prompt_toolkit, rich.console, rich.markdown", None)):
            compare(
                f"the prompt, against `import {imports}`",
                lambda: until_shown([LEETCODE, "missing-number"], "rule>"),
                lambda imports=imports: until_shown(
                    [sys.executable, "-c", f"import {imports}; print('ready')"], "ready"
                ),
                goal,
            )


if __name__ == "__main__":
    with scratch() as folder:
        main(folder)
