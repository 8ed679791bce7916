from random import Random
from typing import Any

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [1, 2],
        [2, 1],
        [5, 5, 5],
        [3, 4, 1],
        [3, 4, 1, 2, 3],
        [1, 2, 2, 3],
        [-(10**4), 10**4],
        [10**4, -(10**4)],
        [-3, -2, -1, 0],
    )
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 2500 and all(abs(value) <= 10**4 for value in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    most = rng.choice([2, 10, 10**4])
    return {"nums": [rng.randint(-most, most) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"nums": list(range(2500, 0, -1))}, {"nums": [i + rng.randint(-9, 9) for i in range(1000)]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": list(range(n))}]
