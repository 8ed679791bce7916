from random import Random
from typing import Any

EDGES = [
    {"nums": nums, "k": k}
    for nums, k in (
        ([5], 5),
        ([5], 0),
        ([0], 0),
        ([-5], -5),
        ([-5], 5),
        ([0, 0, 0], 0),
        ([6, -2], 4),
        ([2, -2, 2, -2], 0),
        ([2, -2, 2, -2], 2),
        ([1000, -1000], 10**7),
        ([-1000, -1000], -(10**7)),
    )
]


def valid(nums: list[int], k: int) -> bool:
    return 1 <= len(nums) <= 2 * 10**4 and all(abs(value) <= 1000 for value in nums) and abs(k) <= 10**7


def generate(rng: Random, size: int) -> dict[str, Any]:
    low, high = rng.choice([(-1, 1), (-3, 3), (-6, 6), (0, 3), (-4, 0), (-1000, 1000)])
    nums = [rng.randint(low, high) for _ in range(size)]
    start, end = sorted(rng.sample(range(size + 1), 2))
    return {"nums": nums, "k": sum(nums[start:end]) if rng.random() < 0.7 else rng.randint(-3, 3)}


def large(rng: Random) -> list[dict[str, Any]]:
    n = 2 * 10**4
    return [
        {"nums": [rng.randint(-1000, 1000) for _ in range(n)], "k": -321},
        {"nums": [0] * n, "k": 0},
        {"nums": [1000] * n, "k": 10**7},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [rng.randint(-1000, 1000) for _ in range(n)], "k": -321}]
