from random import Random
from typing import Any

LOW, HIGH = -(2**31), 2**31 - 1

EDGES = [
    {"points": points}
    for points in (
        [[0, 1]],
        [[LOW, HIGH]],
        [[LOW, LOW + 1], [HIGH - 1, HIGH]],
        [[3, 5], [5, 8]],
        [[3, 5], [6, 8]],
        [[4, 7], [4, 7]],
        [[-9, -6], [-5, -2]],
        [[0, 20], [2, 4], [6, 8]],
        [[0, 4], [3, 8], [7, 11]],
        [[0, 3], [1, 7], [2, 8], [5, 12], [6, 13], [10, 14]],
    )
]


def valid(points: list[list[int]]) -> bool:
    return 1 <= len(points) <= 10**5 and all(LOW <= start < end <= HIGH for start, end in points)


def _balloons(rng: Random, size: int, reach: int, widest: int) -> dict[str, Any]:
    starts = [rng.randint(-reach, reach) for _ in range(size)]
    return {"points": [[start, start + rng.randint(1, widest)] for start in starts]}


def generate(rng: Random, size: int) -> dict[str, Any]:
    return _balloons(rng, size, size, rng.choice([2, 6, 15]))


def large(rng: Random) -> list[dict[str, Any]]:
    return [_balloons(rng, 6 * 10**4, HIGH - 10**6, 10**6), _balloons(rng, 4 * 10**4, 10**6, 3)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"points": [[start, start + 1] for start in rng.sample(range(0, 3 * n, 3), n)]}]
