"""The parent of each relay process. It has the code loaded, so that a restart takes only the relay's own start.

It reads `start`, or a signal's name, a line at a time. It answers a signal with the relay's exit status.
"""

import asyncio
import gc
import logging
import mmap
import os
import signal
import sys
import time
import traceback
from pathlib import Path

import leetcode_coach.integrations.firebase.database  # noqa: F401 (the relay would load it at each start)
from leetcode_coach.core.grading.answers import grade_answer
from leetcode_coach.core.run import Run
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.deps import Deps
from leetcode_coach.relay.mirror.link import Timing
from simulation.plants import PLANTS

TIMING = Timing(beat=0.3, silence=5, call=5, first_retry=0.02, longest_retry=1, sleep_check=0.2, keep_results=2)


def judge(problem, code, lang):
    """In place of running the code, which would take most of the time: the code's last word is its verdict."""
    time.sleep(0.003)
    verdict = code.split()[-1]
    return Run(verdict, f"The verdict is `{verdict}`.")


async def serve(deps):
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with Relay(deps, TIMING).running():
        await stop.wait()


def warm_up(deps):
    """The keys and the grader's word stems, which would cost each new relay a second or two."""
    problems = [each.problem for each in deps.catalog.problems.values()]
    for problem in problems[::20]:
        for step in (1, 2, 5):
            grade_answer(step, problem.key.explanation, problem, deps.box)
    gc.freeze()  # or each relay's first collection would copy all of it


def fork(deps):
    if pid := os.fork():
        return pid
    try:
        asyncio.run(serve(deps))
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def main(clock_file, plant=None):
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    with Path(clock_file).open("r+b") as file:
        ahead = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
    deps = Deps(clock_ms=lambda: time.time_ns() // 1_000_000 + ahead[0], run_code=judge, cards_dry_run=True)
    warm_up(deps)
    if plant:
        PLANTS[plant].plant()
    pid = None
    try:
        for line in sys.stdin:
            if line == "start\n":
                pid = fork(deps)
            else:
                os.kill(pid, signal.Signals[line.strip()])
                status, pid = os.waitpid(pid, 0)[1], None
                print(os.waitstatus_to_exitcode(status), flush=True)
    finally:
        if pid:
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
