from random import Random
from typing import Any

LIMIT = 2**31 - 1
EDGES = [
    {"nums": nums, "k": k}
    for nums, k in (
        ([0], 1),
        ([8], 4),
        ([0, 0], 3),
        ([3, 4], 1),
        ([3, 4], 7),
        ([3, 0], 2),
        ([0, 3], 2),
        ([4, 8], 4),
        ([1, 4, 8], 4),
        ([0, 1, 0], 4),
        ([1, 5, 1], 5),
        ([3, 1, 2], 5),
        ([10**9, 10**9, LIMIT - 2 * 10**9], LIMIT),
        ([10**9, 10**9], LIMIT),
    )
]


def valid(nums: list[int], k: int) -> bool:
    in_range = all(0 <= value <= 10**9 for value in nums)
    return 1 <= len(nums) <= 10**5 and in_range and sum(nums) <= LIMIT and 1 <= k <= LIMIT


def generate(rng: Random, size: int) -> dict[str, Any]:
    # Unless k is near the number of subarrays, the answer is almost always true.
    k = rng.randint(1, size * size + 3)
    nums = [rng.randint(0, 3 * k) for _ in range(size)]
    for _ in range(rng.randint(0, 2)):
        nums[rng.randrange(size)] = k * rng.randint(0, 2)
    return {"nums": nums, "k": k}


def large(rng: Random) -> list[dict[str, Any]]:
    n, k = 10**5, 10**9
    nums = [rng.randint(1, 9000) for _ in range(n - 2)]
    return [
        {"nums": [*nums, 1, 1], "k": LIMIT},
        {"nums": [*nums, k // 2, k // 2], "k": k},
        {"nums": [7] * n, "k": n + 3},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [rng.randint(1, 9000) for _ in range(n)], "k": LIMIT}]
