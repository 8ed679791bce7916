from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"nums": nums}
    for nums in (
        [],
        [0],
        [4, 4],
        [1, 3],
        [3, 2, 1],
        [1, 2, 2, 3],
        [1, -1, 0],
        [1, 2, 4, 5, 3],
        [10**9, -(10**9), 10**9 - 1],
    )
]


def valid(nums: list[int]) -> bool:
    return len(nums) <= 10**5 and all(abs(value) <= 10**9 for value in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    middle, spread = rng.choice([0, 0, 10**8]), rng.choice([size // 3 + 1, size])
    return {"nums": [middle + rng.randint(-spread, spread) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [*worst(rng, 30_000), {"nums": [rng.randint(-60_000, 60_000) for _ in range(10**5)]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": rng.sample(range(n), n)}, {"nums": [0] * (n // 2) + list(range(n // 2))}]
