"""How long the everyday commands take here, against another checkout that has a `.venv` of its own.

.venv/bin/python tests/bench/start.py OTHER_CHECKOUT [ROUNDS]

The two take turns. Processor time is given beside the clock's, since other work on the machine disturbs it less.
"""

import contextlib
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pexpect

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.rig import in_turns, row, scratch
from support.logs import days_ago, solve
from support.pack import CATALOG

GOAL = 1.5
SOLUTION = "def missingNumber(nums):\n    return len(nums) * (len(nums) + 1) // 2 - sum(nums)\n"
COMMANDS = ("due", "next --json", "list", "report", "show missing-number", "session state", "--help")


class Checkout:
    """One version of the program, with its own relay and 30 solved problems."""

    def __init__(self, root, home):
        self._python = [str(root / ".venv/bin/python"), "-P", "-m"]
        folders = {
            "LEETCODE_COACH_SESSIONS_DIR": str(home / "sessions"),
            "LEETCODE_COACH_RELAY_DIR": str(home / "relay"),
        }
        self._env = os.environ | folders | {"XDG_DATA_HOME": str(home), "TERM": "xterm-256color"}
        home.mkdir()
        for n, slug in enumerate([each for each in CATALOG.problems if each != "missing-number"][:30]):
            solve(home / "sessions", days_ago(n), slug)
        self._transcript = home / "transcript.jsonl"
        self._transcript.write_text(json.dumps({"type": "user", "message": {"content": "Rename this file."}}))

    def run(self, line, stdin="", module="leetcode_coach_clients"):
        command = [*self._python, module, *line.split()]
        subprocess.run(command, input=stdin, text=True, env=self._env, stdout=subprocess.DEVNULL, check=True)

    def stop_hook(self):
        call = {"transcript_path": str(self._transcript), "last_assistant_message": "Done."}
        self.run("", json.dumps(call), "leetcode_coach.stop_gate")

    def first_prompt(self):
        program, *words = [*self._python, "leetcode_coach_clients", "missing-number"]
        child = pexpect.spawn(program, words, env=self._env, timeout=120)
        child.delayafterread = None
        child.ptyproc.delayafterclose = child.ptyproc.delayafterterminate = 0.001
        child.expect_exact("rule>")
        child.kill(9)
        child.wait()


def processor_seconds():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(action, checkout):
    """Milliseconds by the clock and of the processor. The relay's share is only in the first."""
    began, used = time.perf_counter(), processor_seconds()
    action(checkout)
    return (time.perf_counter() - began) * 1000, (processor_seconds() - used) * 1000


def main(other, rounds, root):
    actions = {line: partial(Checkout.run, line=line) for line in COMMANDS}
    actions["run"] = partial(Checkout.run, line="run missing-number -", stdin=SOLUTION)
    actions |= {"the Stop hook, with no coaching": Checkout.stop_hook, "the REPL's first prompt": Checkout.first_prompt}
    pair = Checkout(Path(__file__).parents[2], root / "this"), Checkout(other, root / "other")
    with contextlib.ExitStack() as relays:
        for each in pair:
            relays.callback(each.run, "relay --stop")
            each.run("session start missing-number")
        for name, action in actions.items():
            measures = [partial(measure, action, each) for each in pair]
            in_turns(*measures, rounds=1)  # compiles
            readings = in_turns(*measures, rounds=rounds)
            for n, kind in enumerate(("clock", "processor")):
                medians = (statistics.median(reading[n] for reading in taken) for taken in readings)
                row(f"{name}: {kind}", *medians, "ms", GOAL)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with scratch() as folder:
        main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 15, folder)
