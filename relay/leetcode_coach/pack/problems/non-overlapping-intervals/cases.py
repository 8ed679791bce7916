from random import Random
from typing import Any

LIMIT = 5 * 10**4

EDGES = [
    {"intervals": intervals}
    for intervals in (
        [[0, 1]],
        [[3, 5], [5, 8]],
        [[4, 7], [4, 7]],
        [[-9, -6], [-5, -2]],
        [[0, 20], [2, 4], [6, 8]],
        [[0, 6], [5, 8], [7, 14]],
        [[-LIMIT, LIMIT], [-LIMIT, 1 - LIMIT], [LIMIT - 1, LIMIT]],
        [[0, 2], [1, 4], [3, 6], [5, 8], [7, 9]],
    )
]


def valid(intervals: list[list[int]]) -> bool:
    return 1 <= len(intervals) <= 10**5 and all(-LIMIT <= start < end <= LIMIT for start, end in intervals)


def _bookings(rng: Random, size: int, reach: int, longest: int) -> dict[str, Any]:
    starts = [rng.randint(-reach, reach) for _ in range(size)]
    return {"intervals": [[start, start + rng.randint(1, longest)] for start in starts]}


def generate(rng: Random, size: int) -> dict[str, Any]:
    return _bookings(rng, size, size, rng.choice([2, 6, 15]))


def large(rng: Random) -> list[dict[str, Any]]:
    touching = [[start, start + 1] for start in rng.sample(range(-20000, 20000), 40000)]
    return [_bookings(rng, 6 * 10**4, LIMIT - 20, 20), {"intervals": touching}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"intervals": [[start, start + 3] for start in rng.sample(range(0, 2 * n, 2), n)]}]
