from collections import Counter
from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"nums": nums, "k": k}
    for nums, k in (
        ([0], 1),
        ([3, 3, 3], 1),
        ([1, 2], 2),
        ([-1, -1, 1], 1),
        ([5, 0, 0], 1),
        ([10**4, -(10**4), 0, 10**4, -(10**4)], 2),
        ([1] * 9 + [2] * 10 + [3] * 2, 1),
    )
]


def fair_sizes(nums: list[int]) -> list[int]:
    """Each k that leaves no tie for the last place."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]


def valid(nums: list[int], k: int) -> bool:
    return 1 <= len(nums) <= 10**5 and all(abs(value) <= 10**4 for value in nums) and k in fair_sizes(nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread = rng.choice([size, 10**4])
    nums = rng.choices(rng.sample(range(-spread, spread + 1), size // 2 + 1), k=size)
    return {"nums": nums, "k": rng.choice(fair_sizes(nums))}


def large(rng: Random) -> list[dict[str, Any]]:
    values = rng.sample(range(-(10**4), 10**4 + 1), 20_000)
    return [{"nums": values * 4 + values[-500:] * 40, "k": 500}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    values = rng.sample(range(10**4), n - n // 4)
    return [{"nums": values + values[: n // 4], "k": n // 4}]
