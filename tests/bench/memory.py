"""The relay's resident memory: idle beside bare aiohttp, with and without the phone link, and over many requests.

    .venv/bin/python tests/bench/memory.py [REQUESTS]

Needs Linux, for /proc; and Node.js with one run of `tests/run`, for the database's stand-in.
"""

import itertools
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.rig import Pair, bare_in, in_turns, mib, relay_in, row, scratch
from support.cloud import Cloud
from support.daemon import until
from support.pack import REQ, RULE
from support.phone import Phone

LONG_SESSION = 5000


def one_session(relay, slug):
    """Twenty requests, with refusals and drafts among them. Gives how many."""
    sid = relay.begin(slug)
    moves = [
        *[("chat", {"text": f"Does the order matter in {sid}, or in case {n}?"}) for n in range(7)],
        *[("hint", {})] * 2,
        ("grade_step", {"step": 3, "picks": ["XOR"]}),
        ("run_code", {"code": "def too_early(): pass"}),
        ("grade_step", {"step": 1, "answer": RULE}),
        *[("grade_step", {"step": 2, "answer": REQ})] * 2,
        *[("draft_save", {"code": f"# version {n} of {sid}", "base": n}) for n in range(4)],
        ("session_end", {}),
    ]
    for kind, body in moves:
        assert not relay.send(kind, session=sid, **body).get("retry")
    return 1 + len(moves)


def over_many_requests(relay, total):
    """Sessions go round the pack. The first tenth fills the caches, whose sizes are fixed."""
    slugs = itertools.cycle(each["slug"] for each in relay.get("/coach/problems")["problems"])
    sent, readings = 0, []
    for tenth in range(1, 11):
        while sent < total * tenth / 10:
            sent += one_session(relay, next(slugs))
        readings.append(mib(relay.process))
    print("MiB after each tenth:", " ".join(f"{each:.1f}" for each in readings))
    row(f"after {total:,} requests against {total // 10:,}", readings[-1], readings[0], "MiB")


def main(root, total):
    with bare_in(root) as bare:
        Pair(bare).chat("")
        floor = mib(bare)
    with relay_in(root / "idle") as relay:
        pair, sid = Pair(relay), relay.begin()
        pair.chat(sid)
        row("idle, one live session, against bare aiohttp", idle := mib(relay.process), floor, "MiB", 1.6)
        in_turns(lambda: pair.chat(sid), rounds=LONG_SESSION)
        print(
            f"a live session's chat stays in memory: {(mib(relay.process) - idle) * 1024 / LONG_SESSION:.2f} KiB a turn"
        )
    with relay_in(root / "busy") as relay:
        over_many_requests(relay, total)
    with Cloud() as cloud:
        os.environ |= cloud.env
        with relay_in(root / "phone") as relay:
            until(lambda: relay.get("/coach/heartbeat")["phone"]["state"] == "online")
            phone = Phone(cloud)
            phone.send("chat", session=phone.begin(), text="Does the order of the tickets matter here?")
            row("idle with the phone link, against bare aiohttp", mib(relay.process), floor, "MiB")


if __name__ == "__main__":
    with scratch() as folder:
        main(folder, int(sys.argv[1]) if sys.argv[1:] else 100_000)
