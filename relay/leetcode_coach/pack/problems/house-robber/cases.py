from random import Random
from typing import Any

EDGES = [
    {"nums": nums}
    for nums in ([0], [400], [4, 1], [1, 4], [0, 0, 0], [9, 1, 1, 9], [1, 9, 1], [9, 0, 0, 9, 0, 0, 9], [400, 400, 400])
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 100 and all(0 <= cash <= 400 for cash in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    most = rng.choice([3, 20, 400])
    return {"nums": [rng.randint(0, most) for _ in range(min(size, rng.randint(11, 14)))]}


def large(rng: Random) -> list[dict[str, Any]]:
    mixed = [[rng.randint(0, 400) for _ in range(n)] for n in (99, 100)]
    return [{"nums": nums} for nums in (*mixed, [0] * 100, [400] * 100, [400] * 99)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [rng.randint(1, 400) for _ in range(n)]}]
