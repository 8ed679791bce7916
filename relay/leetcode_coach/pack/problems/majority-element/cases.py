from collections import Counter
from random import Random
from typing import Any

LIMIT = 10**9

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [-1],
        [7, 7],
        [5, 8, 8],
        [8, 8, 5],
        [0, 5, 0],
        [LIMIT, -LIMIT, -LIMIT],
        [-LIMIT, LIMIT, LIMIT],
        [4, 4, 4, 6, 6],
        [6, 6, 4, 4, 4],
        [4, 1, 4, 2, 4, 3, 4],
        [4, 4, 6, 6, 6, 4, 4],
    )
]


def valid(nums: list[int]) -> bool:
    return (
        1 <= len(nums) <= 5 * 10**4
        and all(abs(value) <= LIMIT for value in nums)
        and 2 * max(Counter(nums).values()) > len(nums)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    reach = rng.choice([5, 5, LIMIT])
    winner, *rivals = rng.sample(range(-reach, reach + 1), rng.choice([2, 3, 8]))
    least = size // 2 + 1
    share = rng.choice([least, least, rng.randint(least, size)])
    nums = [winner] * share + rng.choices(rivals, k=size - share)
    rng.shuffle(nums)
    return {"nums": nums}


def large(rng: Random) -> list[dict[str, Any]]:
    winner, *rivals = rng.sample(range(-LIMIT, LIMIT + 1), 25_000)
    return [{"nums": rivals + [winner] * 25_001}, {"nums": [LIMIT, -LIMIT] * 24_999 + [-LIMIT]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    winner, *rivals = rng.sample(range(-LIMIT, LIMIT + 1), n // 2)
    return [{"nums": rivals + [winner] * (n // 2 + 1)}]
