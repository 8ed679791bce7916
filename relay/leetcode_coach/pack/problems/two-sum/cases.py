from collections import Counter
from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"nums": nums, "target": target}
    for nums, target in (
        ([0, 0], 0),
        ([4, 4], 8),
        ([5, 1, 9], 10),
        ([0, 7, 2, 0], 0),
        ([-4, -9, -1], -5),
        ([2, 2, 5, 6], 11),
        ([10**9, 1, -(10**9)], 0),
        ([10**9, 5, 0], 10**9),
        ([0, 3, -(10**9)], -(10**9)),
    )
]


def valid(nums: list[int], target: int) -> bool:
    counts = Counter(nums)
    ordered_pairs = sum(counts[target - value] - (2 * value == target) for value in nums)
    return 2 <= len(nums) <= 10**4 and all(abs(value) <= 10**9 for value in [*nums, target]) and ordered_pairs == 2


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread = rng.choice([size + 2, 100, 5 * 10**8])
    nums = [rng.randint(-spread, spread) for _ in range(2)]
    target = sum(nums)
    while len(nums) < size:
        value = rng.randint(-spread, spread)
        if target - value not in nums and value not in nums[:2]:
            nums.append(value)
    rng.shuffle(nums)
    return {"nums": nums, "target": target}


def large(rng: Random) -> list[dict[str, Any]]:
    """The site accepts trying every pair, so these let it finish; the growth check flags it."""
    (longest,) = worst(rng, 10**4)
    return [*worst(rng, 2000), longest | {"nums": longest["nums"][-100:] + longest["nums"][:-100]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    others = [4 * value for value in rng.sample(range(-(10**6), 10**6), n - 2)]
    return [{"nums": [*others, 1, 5], "target": 6}]
