"""How often the growth check speaks: never of the pack's efficient solutions, and of 90% of its brute forces.

    .venv/bin/python tests/bench/growth.py [SLUG ...]

Each is held to the most that its key allows. A brute force counts unless the key allows what it costs.
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from leetcode_coach.judge.judge import Judge
from leetcode_coach.judge.sandbox.native.sandbox import NativeSandbox
from support.growth import MEASURED, efficient, growth_of, has_slower_brute

judge = Judge(NativeSandbox(must_confine=False))
good, brutes = [], []
for problem in [each for each in MEASURED if each.slug in sys.argv[1:] or not sys.argv[1:]]:
    for name in [*efficient(problem), *["brute"] * has_slower_brute(problem)]:
        start = time.perf_counter()
        found = growth_of(judge, problem, problem.source(name))
        (brutes if name == "brute" else good).append(bool(found))
        if found or name == "brute":
            said = f"{found.of} like {found.grows}" if found else "nothing"
            print(f"{problem.slug}/{name}: {said} ({time.perf_counter() - start:.2f} s)")
print(f"\nEfficient solutions flagged: {sum(good)} of {len(good)} (goal: none)")
print(f"Brute forces flagged: {sum(brutes)} of {len(brutes)} (goal: 90%)")
