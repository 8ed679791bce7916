from random import Random
from typing import Any

TALLEST = 10**4

EDGES = [
    {"height": height}
    for height in (
        [0, 0],
        [3, 7],
        [TALLEST, TALLEST],
        [0, 9, 0],
        [5, 5, 5, 5],
        [1, 9, 9, 1],
        [4, 9, 9, 1, 4],
        [1, 2, 3, 4, 5],
        [5, 4, 3, 2, 1],
        [3, 1, 1, 40, 40, 2, 3],
    )
]


def valid(height: list[int]) -> bool:
    return 2 <= len(height) <= 10**5 and all(0 <= post <= TALLEST for post in height)


def generate(rng: Random, size: int) -> dict[str, Any]:
    top = rng.choice([3, 12, TALLEST])
    height = [rng.randint(0, top) for _ in range(size + 1)]
    if rng.random() < 0.3:  # two towers, which may beat every wider tank
        for place in rng.sample(range(size + 1), 2):
            height[place] = min(TALLEST, top * rng.randint(2, 20))
    return {"height": height}


def large(rng: Random) -> list[dict[str, Any]]:
    n = 10**5
    return [
        {"height": [rng.randint(0, TALLEST) for _ in range(n)]},
        {"height": [min(i, n - i) // 5 for i in range(n)]},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"height": [rng.randint(0, TALLEST) for _ in range(n)]}, {"height": [min(i, n - i) for i in range(n)]}]
