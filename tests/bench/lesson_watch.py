"""From sending a submit to the watcher having read it, beside a durable chat turn on the same relay in the same run.

    .venv/bin/python tests/bench/lesson_watch.py

Blocks alternate, over kept-alive connections. Where a step has cases, the watcher is woken once they have run.
"""

import http.client
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from turn import row, turner

from support.daemon import DEV, RelayProcess, new_rid
from support.lessons import DOCUMENT, RIGHT, STEP, repository

BLOCKS, BLOCK, GOAL = 10, 10, 3
SETTLE = 0.005
"""For the watch to reach the relay. A turn gets the same pause, so that both start from idle."""


def waker(relay, document, *, run_before=False, **more):
    lesson = relay.send("lesson_new", document=document, **more)["data"]["lesson"]
    learner, agent = (http.client.HTTPConnection("127.0.0.1", relay.port) for _ in range(2))
    headers = {"Authorization": f"Bearer {relay.token}", "Content-Type": "application/json"}

    def wake():
        code = f"{RIGHT}# {new_rid()}\n"
        body = {"lesson": lesson, "action": "submit", "code": code}
        data = json.dumps({"rid": new_rid(), "kind": "lesson_act", "dev": DEV, "body": body}).encode()
        if run_before:
            assert relay.send("lesson_act", **body | {"action": "run"})["ok"]
        agent.request("GET", f"/coach/lessons/{lesson}/watch?wait=30", headers=headers)
        time.sleep(SETTLE)
        start = time.perf_counter()
        learner.request("POST", "/coach/requests?wait=30", data, headers)
        news = agent.getresponse().read()
        took = time.perf_counter() - start
        assert json.loads(learner.getresponse().read())["ok"]
        assert json.loads(news)["code"] == code, news
        assert relay.send("lesson_patch", lesson=lesson, patch={"clear_inbox": True})["ok"]
        return took * 1000

    return wake


def compare(name, wake, turn, goal=None):
    wakes, turns = [], []
    wake()
    for _ in range(BLOCKS):
        wakes += [wake() for _ in range(BLOCK)]
        for _ in range(BLOCK):
            time.sleep(SETTLE)
            turns.append(turn())
    row(name, statistics.median(wakes), statistics.median(turns), "ms", goal)


def main(home):
    os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = str(home)
    os.environ["LEETCODE_COACH_SESSIONS_DIR"] = str(home / "sessions")
    os.environ["LEETCODE_COACH_RELAY_DIR"] = str(home / "relay")
    os.environ["LEETCODE_COACH_RELAY_PORT"] = "0"
    repo = repository(home / "repo", ("Start", {STEP["file"]: STEP["starter_code"]}))
    no_cases = DOCUMENT | {"steps": [STEP | {"tests": None}]}
    with RelayProcess(home / "relay") as relay:
        turn = turner(relay.port, relay.token, relay.begin())
        print(f"{'median':34}{'wake':>7}{'turn':>12}")
        compare("nothing to run", waker(relay, no_cases | {"mode": "diff"}), turn, GOAL)
        compare(
            "nothing to run, saved in a repo", waker(relay, no_cases | {"mode": "repo"}, folder=str(repo)), turn, GOAL
        )
        compare("two Python cases, green already", waker(relay, DOCUMENT, run_before=True), turn, GOAL)
        compare("two Python cases, yet to be run", waker(relay, DOCUMENT), turn, GOAL)


if __name__ == "__main__":
    # Not the system's temporary folder: that may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        main(Path(folder))
