from random import Random
from typing import Any

EDGES = [
    {"nums": nums}
    for nums in (
        [0],
        [-10],
        [10],
        [-6, 0],
        [0, 3],
        [-1, -1],
        [-3, 0, -2],
        [-2, -3, -4],
        [-4, -3, -2],
        [3, -1, 4],
        [2, 0, -3, -3],
        [10] * 9,
        [-2] * 31,
    )
]


def valid(nums: list[int]) -> bool:
    high = low = 1
    for value in nums:
        low, _, high = sorted((value, high * value, low * value))
        if abs(value) > 10 or low < -(2**31) or high >= 2**31:
            return False
    return 1 <= len(nums) <= 2 * 10**4


def fitting(values: list[int]) -> dict[str, Any]:
    """Puts a zero wherever a product would grow too large."""
    nums, product = [], 1
    for value in values:
        nums.append(value if abs(product * value) < 2**31 else 0)
        product = product * nums[-1] or 1
    return {"nums": nums}


def generate(rng: Random, size: int) -> dict[str, Any]:
    pool = rng.choice([range(-10, 11), range(-2, 3), range(-4, 0), (-3, -2, -1, 1, 2, 3)])
    return fitting(rng.choices(pool, k=size))


def large(rng: Random) -> list[dict[str, Any]]:
    signs = rng.choices((-1, 1), k=2 * 10**4)
    for at in rng.sample(range(len(signs)), 30):
        signs[at] *= 2
    return [{"nums": signs}, generate(rng, 2 * 10**4)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": rng.choices((-1, 1), k=n)}]
