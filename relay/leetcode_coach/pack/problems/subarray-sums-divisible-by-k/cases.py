from random import Random
from typing import Any

EDGES = [
    {"nums": nums, "k": k}
    for nums, k in (
        ([0], 2),
        ([1], 2),
        ([-6], 3),
        ([0, 0, 0], 7),
        ([-1, 3], 3),
        ([-1, 2], 3),
        ([1, -2], 3),
        ([4, 8, 12], 4),
        ([-2, -2, -2, -2], 4),
        ([10**4, -(10**4)], 10**4),
        ([9999, 1, 9999], 10**4),
    )
]


def valid(nums: list[int], k: int) -> bool:
    return 1 <= len(nums) <= 3 * 10**4 and all(abs(value) <= 10**4 for value in nums) and 2 <= k <= 10**4


def generate(rng: Random, size: int) -> dict[str, Any]:
    low, high = rng.choice([(-3, 3), (-9, 9), (0, 9), (-9, 0), (-(10**4), 10**4)])
    return {
        "nums": [rng.randint(low, high) for _ in range(size)],
        "k": rng.randint(2, rng.choice([5, 12, 30])),
    }


def large(rng: Random) -> list[dict[str, Any]]:
    n = 3 * 10**4
    nums = [rng.randint(-(10**4), 10**4) for _ in range(n)]
    return [{"nums": nums, "k": 10**4}, {"nums": nums, "k": 7}, {"nums": [-(10**4)] * n, "k": 2}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [rng.randint(-(10**4), 10**4) for _ in range(n)], "k": max(2, n)}]
