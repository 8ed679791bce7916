from random import Random
from typing import Any

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [3, 3, 3],
        [2, 1],
        [10**9, -(10**9)],
        [-2, -1],
        [5, -2, -1],
        [1, 5, 1, 7],
        [9, 7, 5, 3],
        [3, 6, 9, 5],
        [-1, 0, -1, -2],
    )
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 10**4 and all(abs(value) <= 10**9 for value in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    reach = rng.choice([2, 20, 10**9])
    return {"nums": [rng.randint(-reach, reach) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    falling = sorted(rng.sample(range(-(10**9), 10**9), 10**4), reverse=True)
    return [{"nums": falling}, {"nums": [7] * 10**4}, {"nums": falling[5000:] + falling[:5000]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": list(range(n, 0, -1))}]
