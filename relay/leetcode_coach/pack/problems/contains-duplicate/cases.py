from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"nums": nums}
    for nums in ([0], [0, 0], [1, -1], [4, 4, 4], [0, 1, 0], [1, 2, 3], [-(10**9), 10**9], [10**9, 3, 10**9])
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 10**5 and all(abs(value) <= 10**9 for value in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread = rng.choice([size, 10**9])
    nums = rng.sample(range(-spread, spread + 1), size)
    for _ in range(rng.choice([0, 0, 1, 1, 2])):
        nums[rng.randrange(size)] = rng.choice(nums)
    return {"nums": nums}


def large(rng: Random) -> list[dict[str, Any]]:
    nums = rng.sample(range(-(10**9), 10**9), 10**5)
    return [{"nums": nums}, {"nums": [*nums[:50_000], nums[25_000]]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": rng.sample(range(10**6), n)}]
