from random import Random
from typing import Any

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [1000],
        [5, 8],
        [8, 5],
        [4, 6, 4],
        [6, 5, 1, 6],
        [9, 1, 1, 9, 1],
        [1, 9, 1, 1, 9, 1],
        [1000, 1000, 1000],
    )
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 100 and all(0 <= cash <= 1000 for cash in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    most = rng.choice([3, 20, 1000])
    return {"nums": [rng.randint(0, most) for _ in range(min(size, rng.randint(11, 14)))]}


def large(rng: Random) -> list[dict[str, Any]]:
    mixed = [[rng.randint(0, 1000) for _ in range(n)] for n in (99, 100)]
    return [{"nums": nums} for nums in (*mixed, [0] * 100, [1000] * 100, [1000] * 99)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [rng.randint(1, 1000) for _ in range(n)]}]
