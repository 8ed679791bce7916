"""A durable chat turn, until a second client sees it: beside bare aiohttp, and with ten times as much of everything.

    .venv/bin/python tests/bench/turn.py

Blocks of turns alternate between two servers, over kept-alive connections, with both logs on one disk.
"""

import statistics
import sys
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.rig import Pair, bare_in, in_turns, relay_in, row, scratch
from support.logs import days_ago, solve

BLOCK = 20
REMARK = "I think the order of the tickets matters here, as in {rid}."
NO_MORE = 1.05
"""Two relays that are alike differ by up to so much."""


def beside_bare(root):
    with relay_in(root / "plain") as relay, bare_in(root) as bare:
        sid = relay.begin()
        turns = [partial(Pair(server).chat, sid) for server in (relay, bare)]
        in_turns(*turns, rounds=1, each=BLOCK)
        readings = in_turns(*turns, rounds=250, each=BLOCK)
        remarks = in_turns(*(partial(turn, REMARK) for turn in turns), rounds=50, each=BLOCK)
    row("turn against bare aiohttp, median", *map(statistics.median, readings), "ms", 2.5)
    row("turn against bare aiohttp, p99", *(statistics.quantiles(each, n=100)[98] for each in readings), "ms", 3)
    row("turn that is read as a possible answer, median", *map(statistics.median, remarks), "ms", 2.5)


def with_logs(relay, count):
    for n in range(count):
        solve(relay.folder.with_name("sessions"), days_ago(3 + n // 5), f"problem-number-{n}")
    relay.get("/coach/progress")
    return partial(Pair(relay).chat, relay.begin())


def with_chat(relay, count):
    turn = partial(Pair(relay).chat, relay.begin())
    in_turns(turn, rounds=count)
    return turn


def with_sessions(relay, count):
    """The turns go to the session that was started last, which a search would come to last."""
    sids = [relay.begin(each["slug"]) for each in relay.get("/coach/problems")["problems"][:count]]
    assert len(sids) == count
    return partial(Pair(relay).chat, sids[-1])


def ten_times(root, what, count, prepare):
    with relay_in(root / f"many {what}") as many, relay_in(root / f"few {what}") as few:
        readings = in_turns(prepare(many, 10 * count), prepare(few, count), rounds=40, each=BLOCK)
    row(f"turn with {10 * count:,} {what} against {count:,}", *map(statistics.median, readings), "ms", NO_MORE)


if __name__ == "__main__":
    with scratch() as folder:
        beside_bare(folder)
        ten_times(folder, "logs", 1000, with_logs)
        ten_times(folder, "earlier turns", 1000, with_chat)
        ten_times(folder, "live sessions", 10, with_sessions)
