from random import Random
from typing import Any

EDGES = [
    {"heights": heights}
    for heights in (
        [0],
        [10**4],
        [0, 0],
        [4, 4, 4],
        [3, 2, 3],
        [5, 0, 5],
        [2, 3, 4, 5],
        [5, 4, 3, 2],
        [1, 9, 1],
        [1, 5, 6, 3, 4, 1],
        [5, 5, 1, 2, 2, 2],
    )
]


def valid(heights: list[int]) -> bool:
    return 1 <= len(heights) <= 10**5 and all(0 <= height <= 10**4 for height in heights)


def generate(rng: Random, size: int) -> dict[str, Any]:
    low, high = rng.choice([(0, 3), (0, 12), (4, 9), (0, 10**4)])
    return {"heights": [rng.randint(low, high) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    slope = sorted(rng.randint(0, 10**4) for _ in range(4 * 10**4))
    return [
        {"heights": slope + slope[::-1]},
        {"heights": [10**4] * 10**5},
        {"heights": [rng.randint(1, 10**4) for _ in range(5 * 10**4)]},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"heights": list(range(1, n + 1))}, {"heights": [7] * n}]
