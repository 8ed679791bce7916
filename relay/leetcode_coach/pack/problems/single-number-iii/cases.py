from collections import Counter
from random import Random
from typing import Any

LOW, HIGH = -(2**31), 2**31 - 1

EDGES = [
    {"nums": nums}
    for nums in (
        [2, 0],
        [5, -5],
        [3, 5],
        [LOW, HIGH],
        [0, 0, 4, 8],
        [6, LOW, 6, 0],
        [-1, 3, HIGH, 3],  # the two differ only in the sign bit
        [1, LOW, 2**30 + 1, LOW],
    )
]


def valid(nums: list[int]) -> bool:
    counts = sorted(Counter(nums).values())
    return (
        2 <= len(nums) <= 3 * 10**4
        and all(LOW <= value <= HIGH for value in nums)
        and counts == [1, 1] + [2] * (len(counts) - 2)
    )


def _basket(rng: Random, values: list[int]) -> dict[str, Any]:
    """The first two values are the lone ones."""
    nums = values + values[2:]
    rng.shuffle(nums)
    return {"nums": nums}


def generate(rng: Random, size: int) -> dict[str, Any]:
    step = 2 ** rng.randint(1, 24)  # multiples of it agree in all their low bits
    pools = [range(size + 4), range(-size, size), range(-size * step, size * step, step), range(LOW, HIGH)]
    return _basket(rng, rng.sample(rng.choice(pools), size // 2 + 2))


def large(rng: Random) -> list[dict[str, Any]]:
    pairs = rng.sample(range(1, 10**6), 14_999)
    return [_basket(rng, rng.sample(range(LOW, HIGH), 15_001)), {"nums": [*pairs, *pairs[::-1], LOW, 0]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    first, second, *pairs = rng.sample(range(LOW, HIGH), n // 2 + 1)
    return [{"nums": [*pairs, *pairs, first, second]}]
