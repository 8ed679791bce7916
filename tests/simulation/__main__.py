import argparse
import asyncio
import gc
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from simulation.plants import PLANTS
from simulation.run import World, report

parser = argparse.ArgumentParser(prog="python -m simulation", description="Simulates clients, a relay and faults.")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--requests", type=int, default=10_000)
parser.add_argument("--plant", choices=PLANTS, help="a bug to put into the relay")
options = parser.parse_args()

folder, began = Path(tempfile.mkdtemp(prefix="simulation-")), time.monotonic()
world = World(folder, options.seed, options.plant)


def show_progress():
    gc.freeze()  # the record only grows, and every collection would go through it
    print(f"{len(world.record.requests):,} requests in {time.monotonic() - began:.0f} s", file=sys.stderr)


record = asyncio.run(world.run(options.requests, on_round=show_progress))
print(report(record, options.seed))
times = os.times()
print(f"{len(world.logs.sessions):,} sessions in {time.monotonic() - began:.0f} s.", end=" ")
print(f"CPU: {sum(times[2:4]):.0f} s in the relay, {sum(times[:2]):.0f} s in the clients, database and checks.")
if record.violations:
    sys.exit(f"The logs and the relay's output are in {folder}.")
shutil.rmtree(folder)
