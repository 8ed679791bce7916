from collections.abc import Iterable
from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"nums": nums}
    for nums in (
        [0, 0],
        [0, 5],
        [5, 0],
        [1, 1],
        [-30, 30],
        [2, 0, 3, 0],
        [-1, -1, -1],
        [2, 2, 3],
        [30, -30, 30, 30, -30, 30],
    )
]


def products(values: Iterable[int]) -> list[int]:
    """From the empty product on, as far as they fit in 32 bits."""
    made = [1]
    for value in values:
        if abs(made[-1] * value) >= 2**31:
            break
        made.append(made[-1] * value)
    return made


def valid(nums: list[int]) -> bool:
    n, before, after = len(nums), products(nums), products(reversed(nums))
    if not (2 <= n <= 10**5 and len(before) == len(after) == n + 1 and all(abs(value) <= 30 for value in nums)):
        return False
    return all(abs(before[i] * after[n - 1 - i]) < 2**31 for i in range(n))


def generate(rng: Random, size: int) -> dict[str, Any]:
    nums = rng.choices([1, -1], k=size + 1)
    for _ in range(6):
        nums[rng.randrange(size + 1)] = rng.choice([1, -1]) * rng.randint(2, 30)
    for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
        nums[rng.randrange(size + 1)] = 0
    return {"nums": nums}


def large(rng: Random) -> list[dict[str, Any]]:
    return [generate(rng, 10**5 - 1), *worst(rng, 50_000)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [2, *rng.choices([1, -1], k=n - 2), 3]}]
