from random import Random
from typing import Any

EDGES = [
    {"intervals": intervals}
    for intervals in (
        [[0, 0]],
        [[2, 7], [2, 7]],
        [[2, 7], [7, 9]],
        [[2, 6], [7, 9]],
        [[5, 8], [0, 0]],
        [[0, 9], [2, 3], [5, 6]],
        [[1, 2], [4, 5], [7, 8], [0, 10**4]],
        [[1, 3], [7, 9], [3, 7]],
        [[4, 4], [4, 4], [5, 5]],
    )
]


def valid(intervals: list[list[int]]) -> bool:
    return 1 <= len(intervals) <= 10**4 and all(0 <= start <= end <= 10**4 for start, end in intervals)


def generate(rng: Random, size: int) -> dict[str, Any]:
    longest = rng.choice([2, 6, 15])
    starts = [rng.randint(0, 4 * size) for _ in range(size)]
    return {"intervals": [[start, start + rng.randint(0, longest)] for start in starts]}


def large(rng: Random) -> list[dict[str, Any]]:
    apart = [[point, point] for point in range(10**4)]
    chains = [[point, point + 1] for point in range(10**4) if point % 1000]
    long = [[rng.randint(0, 500), rng.randint(9500, 10**4)] for _ in range(10**4)]
    return [{"intervals": rng.sample(each, len(each))} for each in (apart, chains, long)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"intervals": [[start, start + 1] for start in rng.sample(range(0, 3 * n, 3), n)]}]
