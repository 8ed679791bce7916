from itertools import pairwise
from random import Random
from typing import Any

EDGES = [
    {"intervals": [], "newInterval": [3, 8]},
    {"intervals": [[0, 0]], "newInterval": [0, 0]},
    *(
        {"intervals": [[3, 6], [10, 14]], "newInterval": new}
        for new in ([0, 2], [0, 3], [4, 5], [3, 6], [6, 10], [7, 9], [8, 12], [14, 20], [15, 15], [0, 10**5])
    ),
]


def valid(intervals: list[list[int]], newInterval: list[int]) -> bool:
    return (
        len(intervals) <= 10**4
        and all(0 <= start <= end <= 10**5 for start, end in [*intervals, newInterval])
        and all(left[1] < right[0] for left, right in pairwise(intervals))
    )


def _apart(rng: Random, size: int) -> list[list[int]]:
    intervals, end = [], -1
    for _ in range(size):
        start = end + rng.randint(1, 5)
        end = start + rng.randint(0, 4)
        intervals.append([start, end])
    return intervals


def generate(rng: Random, size: int) -> dict[str, Any]:
    intervals = _apart(rng, size)
    start = rng.randint(0, intervals[-1][1] + 3)
    return {"intervals": intervals, "newInterval": [start, start + rng.randint(0, rng.choice([2, 10, 5 * size]))]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [
        {"intervals": _apart(rng, 10**4), "newInterval": new} for new in ([0, 10**5], [25000, 40000], [10**5, 10**5])
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    intervals = _apart(rng, n)
    return [{"intervals": intervals, "newInterval": new} for new in ([intervals[n // 2][0], 10**5], [10**5, 10**5])]
