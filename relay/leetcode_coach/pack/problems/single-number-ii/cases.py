from collections import Counter
from random import Random
from typing import Any

LOW, HIGH = -(2**31), 2**31 - 1

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [-1],
        [LOW],
        [HIGH],
        [0, 0, 0, 4],
        [0, 4, 4, 4],
        [-4, 4, -4, -4],
        [4, 4, -4, 4],
        [LOW, HIGH, LOW, LOW],
        [HIGH, HIGH, LOW, HIGH],
    )
]


def valid(nums: list[int]) -> bool:
    counts = sorted(Counter(nums).values())
    return (
        1 <= len(nums) <= 3 * 10**4
        and all(LOW <= value <= HIGH for value in nums)
        and counts == [1] + [3] * (len(counts) - 1)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    pool = rng.choice([range(size + 4), range(-size, size), range(LOW, HIGH)])
    lone, *others = rng.sample(pool, size // 3 + 1)
    nums = [lone, *others * 3]
    rng.shuffle(nums)
    return {"nums": nums}


def large(rng: Random) -> list[dict[str, Any]]:
    inputs = []
    for pool in (range(LOW, HIGH), range(-(10**4), 0)):
        lone, *others = rng.sample(pool, 10_000)
        nums = others * 3
        rng.shuffle(nums)
        inputs.append({"nums": [*nums, lone]})  # last, so that a search cannot stop early
    return inputs


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    lone, *others = rng.sample(range(LOW, HIGH), n // 3 + 1)
    return [{"nums": [*others * 3, lone]}]
