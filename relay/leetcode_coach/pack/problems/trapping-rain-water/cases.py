from random import Random
from typing import Any

TALLEST = 10**5

EDGES = [
    {"height": height}
    for height in (
        [0],
        [7],
        [2, 5],
        [0, 0, 0],
        [4, 0, 4],
        [5, 1, 3],
        [3, 1, 5],
        [TALLEST, 0, TALLEST],
        [1, 2, 3, 4],
        [4, 3, 2, 1],
        [3, 1, 1, 3],
        [6, 1, 3, 1, 6],
        [7, 1, 5, 1, 3],
        [0, 4, 4, 0, 4, 4, 0],
    )
]


def valid(height: list[int]) -> bool:
    return 1 <= len(height) <= 2 * 10**4 and all(0 <= column <= TALLEST for column in height)


def generate(rng: Random, size: int) -> dict[str, Any]:
    top = rng.choice([2, 6, 30])
    return {"height": [rng.randint(0, top) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    n = 2 * 10**4
    return [
        {"height": [rng.randint(0, TALLEST) for _ in range(n)]},
        {"height": [abs(n // 2 - i) * 10 for i in range(n)]},
        {"height": [0 if i % 2 else TALLEST - 4 * i for i in range(n)]},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"height": [abs(n // 2 - i) for i in range(n)]}]
