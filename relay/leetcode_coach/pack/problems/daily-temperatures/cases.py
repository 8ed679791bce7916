from random import Random
from typing import Any

EDGES = [
    {"temperatures": readings}
    for readings in (
        [30],
        [30, 100],
        [100, 30],
        [50, 50, 50],
        [50, 50, 51],
        [99, 100, 100],
        [80, 60, 50, 70],
        [60, 50, 40, 70],
        [31, 32, 33, 34],
        [70, 40, 70, 40, 71],
    )
]


def valid(temperatures: list[int]) -> bool:
    return 1 <= len(temperatures) <= 10**5 and all(30 <= reading <= 100 for reading in temperatures)


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread = rng.choice([2, 8, 70])
    low = rng.randint(30, 100 - spread)
    return {"temperatures": [rng.randint(low, low + spread) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    cooling = sorted((rng.randint(30, 99) for _ in range(6 * 10**4)), reverse=True)
    return [{"temperatures": [*cooling, 100]}, {"temperatures": [rng.randint(98, 100) for _ in range(10**5)]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"temperatures": [99 - 70 * day // n for day in range(n - 1)] + [100]}]
