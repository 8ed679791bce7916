"""The daemon and `leetcode due` with 10,000 logs, each beside the same with none in the same run. Needs Linux.

    .venv/bin/python tests/bench/many_logs.py [IDLE_SECONDS]

"A long history" is problems with a solve and two re-tests each, but for one in ten that was left open. "All due" is
the worst case: 10,000 problems, each solved once by another writer, and every one due.
"""

import json
import shutil
import statistics
import sys
import time
from datetime import datetime
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.rig import Pair, enter, mib, scratch, timed
from support.daemon import RelayProcess
from support.logs import days_ago, solve

LOGS = 10_000
DUE = [str(Path(sys.executable).with_name("leetcode")), "due"]


def write_session(folder, n, day, slug, *events):
    at, sid = int(datetime.fromisoformat(f"{day}T12:00").timestamp() * 1000), f"{day:%Y%m%d}-120000-{n:04x}"
    chat = [{"event": "chat", "role": "learner", "kind": "chat", "text": "Does the order matter here? " * 5}] * 20
    lines = [{"event": "session_start", "slug": slug, "retest": "retest" in events}, *chat]
    lines += [{"event": each} for each in events]
    stamp = {"at": at, "sid": sid, "part": [1, 1], "rev": n, "result": {"ok": True}}
    text = "".join(json.dumps(line | stamp | {"rid": f"{n:013}{k:013}"}) + "\n" for k, line in enumerate(lines))
    (folder / f"{day}-{slug}.jsonl").write_text(text)


def long_history(folder):
    done = ("code", "postmortem", "session_end")
    passed = ("code", "postmortem", "retest", "session_end")
    plans = [[(0, ("code",))], *[[(0, done), (3, passed), (10, passed)]] * 9]
    sessions = [(n, *each) for n in range(LOGS) for each in plans[n % 10]][:LOGS]
    for count, (n, later, events) in enumerate(sessions):
        write_session(folder, count, days_ago(1800 - n // 2 - later), f"problem-number-{n}", *events)


def all_due(folder):
    for n in range(LOGS):
        solve(folder, days_ago(3 + n // 5), f"problem-number-{n}")


def start(home):
    shutil.rmtree(home / "relay" / "index", ignore_errors=True)
    began = time.perf_counter()
    with RelayProcess(home / "relay") as relay:
        relay.get("/coach/state")
        return (time.perf_counter() - began) * 1000


def medians(homes, rounds, measure):
    taken = {name: [] for name in homes}
    for _ in range(rounds):
        for name, home in homes.items():
            enter(home)
            taken[name].append(measure(home))
    return {name: statistics.median(each) for name, each in taken.items()}


def rows(what, found, unit="ms"):
    (base_name, base), *others = found.items()
    for name, value in others:
        print(f"{what + ', ' + name:52}{value:8.1f} {unit:4}{value / base:6.2f}x {base_name} ({base:.1f})")


def cpu_seconds(process):
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{process.pid}/task").glob("*/schedstat")) / 1e9


def running(homes, idle_seconds):
    relays = {}
    try:
        for name, home in homes.items():
            enter(home)
            relays[home] = RelayProcess(home / "relay").start()
            relays[home].get("/coach/progress")
            print(f"{'memory with progress served, ' + name:52}{mib(relays[home].process):8.1f} MiB")
        turns = {home: partial(Pair(each).chat, each.begin()) for home, each in relays.items()}
        rows("100 chat turns", medians(homes, 9, lambda home: sum(turns[home]() for _ in range(100))))

        def turn_and_progress(home):
            turns[home]()
            began = time.perf_counter()
            link, response = relays[home].open("GET", "/coach/progress")
            response.read()
            link.close()
            return (time.perf_counter() - began) * 1000

        rows("/coach/progress after a turn", medians(homes, 9, turn_and_progress))
        before = {home: cpu_seconds(each.process) for home, each in relays.items()}
        time.sleep(idle_seconds)
        for name, home in homes.items():
            share = (cpu_seconds(relays[home].process) - before[home]) / idle_seconds
            print(f"{'idle, ' + name:52}{share:9.3%} of a core  goal 0.1%: {'met' if share < 0.001 else 'MISSED'}")
    finally:
        for relay in relays.values():
            relay.stop()


def main(root, idle_seconds):
    homes = {name: root / name for name in ("no logs", "a long history", "all due")}
    for home in homes.values():
        (home / "sessions").mkdir(parents=True)
    long_history(homes["a long history"] / "sessions")
    all_due(homes["all due"] / "sessions")

    medians({"no logs": homes["no logs"]}, 1, lambda home: start(home) + timed(DUE))  # compiles
    rows("daemon's start with no index", medians(homes, 5, start))
    rows("due, building the index", medians(homes, 1, lambda _: timed(DUE)))
    rows("due", medians(homes, 21, lambda _: timed(DUE)))
    rows("due --json", medians(homes, 11, lambda _: timed([*DUE, "--json"])))
    running(homes, idle_seconds)


if __name__ == "__main__":
    with scratch() as folder:
        main(folder, float(sys.argv[1]) if sys.argv[1:] else 130)
