from random import Random
from typing import Any

EDGES = [
    {"nums1": [0], "nums2": [0]},
    {"nums1": [0], "nums2": [0, 10**4]},
    {"nums1": [0, 10**4], "nums2": [10**4, 0]},
    {"nums1": [2], "nums2": [2, 9, 3]},
    {"nums1": [2], "nums2": [2, 3, 9]},
    {"nums1": [0, 6, 4], "nums2": [6, 4, 0, 7]},
    {"nums1": [4, 8, 6], "nums2": [8, 6, 4, 7]},
]


def valid(nums1: list[int], nums2: list[int]) -> bool:
    return (
        1 <= len(nums1) <= len(nums2) <= 1000
        and all(len(set(nums)) == len(nums) for nums in (nums1, nums2))
        and set(nums1) <= set(nums2)
        and all(0 <= value <= 10**4 for value in nums2)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    nums2 = rng.sample(range(rng.choice([2 * size, 10**4 + 1])), size)
    return {"nums1": rng.sample(nums2, rng.randint(1, size)), "nums2": nums2}


def large(rng: Random) -> list[dict[str, Any]]:
    """The bounds are too small for any input to stop a brute force."""
    rows = [[*range(998, -1, -1), 10**4], rng.sample(range(10**4 + 1), 1000)]
    return [{"nums1": rng.sample(row, 1000), "nums2": row} for row in rows]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    falling = [*range(n - 1, 0, -1), 10**4]
    return [{"nums1": rng.sample(falling, n), "nums2": falling}]
