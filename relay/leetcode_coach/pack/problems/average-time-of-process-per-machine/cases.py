from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"Activity": []},
    {"Activity": [[0, 0, "end", 0.001], [0, 0, "start", 0.0]]},
    {
        "Activity": [
            [1, process, kind, at]
            for process, end in enumerate((2.0, 2.0, 3.0))
            for kind, at in (("start", 1.0), ("end", end))
        ]
    },
]


def valid(Activity: list[list[Any]]) -> bool:
    machines, processes = ({row[n] for row in Activity} for n in (0, 1))
    at = {(machine, process, kind): round(seconds * 1000) for machine, process, kind, seconds in Activity}
    if len(at) != len(Activity) or set(at) != set(product(machines, processes, ("start", "end"))):
        return False
    runs = [
        [at[machine, process, "end"] - at[machine, process, "start"] for process in processes] for machine in machines
    ]
    # A float's error would decide which way an exact half is rounded.
    clear = all(min(lengths) > 0 and Fraction(sum(lengths), len(lengths)).denominator != 2 for lengths in runs)
    return clear and all(0 <= row[3] <= 100 and row[3] == round(row[3], 3) for row in Activity)


def generate(rng: Random, size: int) -> dict[str, Any]:
    machines, processes = (rng.sample(range(9), rng.randint(1, min(size, most))) for most in (3, 6))
    while True:
        rows = []
        for machine, process in product(machines, processes):
            start = rng.randrange(50_000)
            end = start + rng.choice((1500, rng.randint(1, 40_000)))
            rows += [[machine, process, "start", start / 1000], [machine, process, "end", end / 1000]]
        if valid(rows):
            return {"Activity": rng.sample(rows, len(rows))}
