"""A durable chat turn and idle memory, each beside bare aiohttp in the same run. Needs Linux, for /proc.

    .venv/bin/python tests/bench/turn.py

Blocks of turns alternate between the two servers, over kept-alive connections, with both logs on one disk.
"""

import http.client
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.daemon import DEV, RelayProcess, new_rid

BLOCKS, BLOCK, LONG_SESSION = 20, 20, 2000


def turner(port, token, sid):
    link = http.client.HTTPConnection("127.0.0.1", port)
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def turn():
        body = {"session": sid, "text": "Does the order of the tickets matter here?"}
        data = json.dumps({"rid": new_rid(), "kind": "chat", "dev": DEV, "body": body}).encode()
        start = time.perf_counter()
        link.request("POST", "/coach/requests?wait=10", data, headers)
        answer = link.getresponse().read()
        took = time.perf_counter() - start
        assert json.loads(answer)["ok"], answer
        return took * 1000

    return turn


def row(name, ours, bare, unit, goal=None):
    verdict = f"  goal {goal}x: {'met' if ours / bare <= goal else 'MISSED'}" if goal else ""
    print(f"{name:34}{ours:7.2f} {unit:4}{bare:7.2f} {unit:4}{ours / bare:6.2f}x{verdict}")


def compare(name, ours, bare):
    times = {ours: [], bare: []}
    for _ in range(BLOCKS):
        for turn, taken in times.items():
            taken += [turn() for _ in range(BLOCK)]
    row(name, *map(statistics.median, times.values()), "ms", 2)


def mib(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def main(home):
    os.environ["XDG_CONFIG_HOME"] = str(home)
    os.environ["LEETCODE_COACH_SESSIONS_DIR"] = str(home / "sessions")
    os.environ["LEETCODE_COACH_RELAY_DIR"] = str(home / "relay")
    os.environ["LEETCODE_COACH_RELAY_PORT"] = "0"
    command = [sys.executable, Path(__file__).with_name("bare.py"), home / "bare.jsonl"]
    with RelayProcess(home / "relay") as relay, subprocess.Popen(command, stdout=subprocess.PIPE) as floor:
        try:
            sid = relay.begin()
            ours, bare = turner(relay.port, relay.token, sid), turner(int(floor.stdout.readline()), "", sid)
            ours(), bare()
            print(f"{'':34}{'relay':>7}{'bare':>12}")
            row("idle memory, one live session", mib(relay.process), mib(floor), "MiB", 1.5)
            compare("median turn, new session", ours, bare)
            for _ in range(LONG_SESSION - BLOCKS * BLOCK):
                ours()
            compare(f"median turn, {LONG_SESSION:,} turns in", ours, bare)
            row("idle memory, after those", mib(relay.process), mib(floor), "MiB", 1.5)
        finally:
            floor.kill()


if __name__ == "__main__":
    # Not the system's temporary folder: that may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        main(Path(folder))
