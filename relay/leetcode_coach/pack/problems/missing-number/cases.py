from random import Random
from typing import Any

EDGES = [{"nums": [0]}, {"nums": [1]}, {"nums": [1, 2]}, {"nums": [1, 0]}, {"nums": [2, 0]}]


def valid(nums: list[int]) -> bool:
    n = len(nums)
    return 1 <= n <= 10**4 and len(set(nums)) == n and all(0 <= value <= n for value in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"nums": rng.sample(range(size + 1), size)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [generate(rng, 10**4), {"nums": list(range(10**4))}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": rng.sample(range(n), n)}]
