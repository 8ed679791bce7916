from random import Random
from typing import Any


def is_rotated(nums: list[int]) -> bool:
    return len(set(nums)) == len(nums) and sum(nums[i - 1] > nums[i] for i in range(len(nums))) <= 1


def rotated(values: list[int], cut: int) -> list[int]:
    return values[cut:] + values[:cut]


EDGES = [
    {"nums": rotated(list(range(0, 2 * n, 2)), cut), "target": target}
    for n in range(1, 6)
    for cut in range(n)
    for target in range(-1, 2 * n)
]
EDGES += [{"nums": [10**4, -(10**4)], "target": target} for target in (10**4, 0, -(10**4))]


def valid(nums: list[int], target: int) -> bool:
    return 1 <= len(nums) <= 5000 and all(abs(value) <= 10**4 for value in [*nums, target]) and is_rotated(nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    reach = rng.choice([size, 10**4])
    nums = rotated(sorted(rng.sample(range(-reach, reach + 1), size)), rng.randrange(size))
    return {
        "nums": nums,
        "target": rng.choice([*rng.choices(nums, k=3), nums[0], nums[-1], rng.randint(-reach, reach)]),
    }


def large(rng: Random) -> list[dict[str, Any]]:
    values = sorted(rng.sample(range(-(10**4), 10**4), 5000))
    return [
        {"nums": rotated(values, cut), "target": target}
        for cut, target in ((1, values[0]), (3100, values[-1]), (1700, 10**4))
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    nums = rotated(list(range(0, 2 * n, 2)), n // 3)
    return [{"nums": nums, "target": target} for target in (nums[-1], 1)]
