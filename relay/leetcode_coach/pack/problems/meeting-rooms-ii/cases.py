from random import Random
from typing import Any

EDGES = [
    {"intervals": meetings}
    for meetings in (
        [[0, 10**6]],
        [[1, 2], [2, 3]],
        [[1, 4], [1, 4]],
        [[1, 3], [2, 4], [8, 9]],
        [[1, 10], [2, 3], [4, 5], [6, 7]],
        [[1, 9], [2, 8], [3, 7]],
        [[1, 2], [1, 2], [2, 3], [2, 3]],
    )
]


def valid(intervals: list[list[int]]) -> bool:
    return 1 <= len(intervals) <= 10**4 and all(0 <= start < end <= 10**6 for start, end in intervals)


def booked(rng: Random, n: int, day: int, longest: int) -> dict[str, Any]:
    return {"intervals": [[start, start + rng.randint(1, longest)] for start in rng.choices(range(day), k=n)]}


def generate(rng: Random, size: int) -> dict[str, Any]:
    return booked(rng, size, rng.choice([4, 2 * size, 100]), rng.choice([2, 6, 30]))


def large(rng: Random) -> list[dict[str, Any]]:
    return [booked(rng, 10**4, 9 * 10**5, 200), {"intervals": [[i, 1500 + i] for i in range(2000)]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"intervals": [[i, n + i] for i in rng.sample(range(n), n)]}]
