from random import Random
from typing import Any

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [-(10**4)],
        [10**4],
        [-2, -1],
        [-1, -2],
        [-1, 0, -1],
        [5, -9, 1],
        [4, -1, 6],
        [4, -9, 6],
        [1, 2, 3],
    )
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 10**5 and all(abs(value) <= 10**4 for value in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    low, high = rng.choice([(-3, 3), (-20, 20), (-9, -1), (-3, 9), (-(10**4), 10**4)])
    return {"nums": [rng.randint(low, high) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"nums": rng.choices(range(-(10**4), 10**4), k=4 * 10**4)}, {"nums": [10**4] * (4 * 10**4)}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [rng.randint(-9, 10) for _ in range(n)]}]
