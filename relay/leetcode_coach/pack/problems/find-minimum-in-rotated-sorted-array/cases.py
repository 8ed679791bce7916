from random import Random
from typing import Any


def is_rotated(nums: list[int]) -> bool:
    return len(set(nums)) == len(nums) and sum(nums[i - 1] > nums[i] for i in range(len(nums))) <= 1


def rotated(values: list[int], cut: int) -> list[int]:
    return values[cut:] + values[:cut]


EDGES = [{"nums": rotated(list(range(-2, n - 2)), cut)} for n in range(1, 8) for cut in range(n)]
EDGES += [{"nums": nums} for nums in ([5000], [-5000], [5000, -5000], [0, 5000, -5000])]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 5000 and all(abs(value) <= 5000 for value in nums) and is_rotated(nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    reach = rng.choice([size, 5000])
    return {"nums": rotated(sorted(rng.sample(range(-reach, reach + 1), size)), rng.randrange(size))}


def large(rng: Random) -> list[dict[str, Any]]:
    values = sorted(rng.sample(range(-5000, 5001), 5000))
    return [{"nums": rotated(values, cut)} for cut in (0, 1, 2500, 4999)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": rotated(list(range(n)), cut)} for cut in (1, n // 3)]
