from random import Random
from typing import Any

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [1],
        [0, 0],
        [1, 0],
        [0, 5],
        [2, 0, 0],
        [1, 0, 1, 0],
        [3, 1, 0, 0],
        [2, 3, 0, 0, 0],
        [3, 0, 0, 0, 9],
        [10**5, 0, 0],
    )
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 10**4 and all(0 <= leap <= 10**5 for leap in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    pool = rng.choice([(0, 1, 2), (0, 1, 2, 3, 4), (0, 0, 0, 3, 6), (0, 1, 1, 2, 2, 2, 3)])
    return {"nums": rng.choices(pool, k=size)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [*worst(rng, 4000), {"nums": [1] * 10**4}, {"nums": [2, 1] * 4998 + [1, 0, 10**5, 0]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [*range(n - 2, -1, -1), 0]}]
