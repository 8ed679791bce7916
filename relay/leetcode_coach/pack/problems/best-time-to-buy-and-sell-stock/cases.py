from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"prices": prices}
    for prices in (
        [0],
        [7],
        [1, 2],
        [2, 1],
        [3, 3],
        [0, 10**4],
        [10**4, 0],
        [4, 9, 1, 3],
        [5, 0, 2, 6],
        [1, 4, 2, 5],
        [9, 1, 3],
    )
]


def valid(prices: list[int]) -> bool:
    return 1 <= len(prices) <= 10**5 and all(0 <= price <= 10**4 for price in prices)


def generate(rng: Random, size: int) -> dict[str, Any]:
    most = rng.choice([4, 30, 10**4])
    return {"prices": [rng.randint(0, most) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return worst(rng, 4 * 10**4)


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"prices": [9900 - 9900 * day // n + rng.randrange(100) for day in range(n)]}]
