from collections import Counter
from random import Random
from typing import Any

EDGES = [
    {"numbers": numbers, "target": target}
    for numbers, target in (
        ([0, 0], 0),
        ([-1000, 1000], 0),
        ([-1000, 0, 1000], 1000),
        ([-1000, 0, 1000], -1000),
        ([-9, -4, -2], -6),
        ([1, 5, 5, 12], 10),
        ([1, 3, 5, 7], 10),
        ([1, 1, 1, 6, 8], 14),
        ([1, 3, 9, 9, 9], 4),
    )
]


def valid(numbers: list[int], target: int) -> bool:
    earlier: Counter[int] = Counter()
    pairs = 0
    for value in numbers:
        pairs += earlier[target - value]
        earlier[value] += 1
    return (
        2 <= len(numbers) <= 3 * 10**4
        and all(abs(value) <= 1000 for value in (*numbers, target))
        and numbers == sorted(numbers)
        and pairs == 1
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    reach = rng.choice([size + 2, 3 * size, 500])
    numbers = [rng.randint(-reach, reach) for _ in range(2)]
    target = sum(numbers)
    while len(numbers) <= size:
        value = rng.randint(-reach, reach)
        if target - value not in numbers:
            numbers.append(value)
    return {"numbers": sorted(numbers), "target": target}


def large(rng: Random) -> list[dict[str, Any]]:
    # Among multiples of 4, only the planted pair can reach a target that is not one.
    inputs = []
    for pair, pool in (((1, 2), range(-1000, 1001, 4)), ((497, 497), range(-1000, 497, 4))):
        inputs.append({"numbers": sorted([*pair, *rng.choices(pool, k=29_998)]), "target": sum(pair)})
    return inputs


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    # The pair stands in the middle, far from both ends.
    below, above = ([rng.choice(pool) for _ in range(n // 2 - 1)] for pool in (range(-1000, 0, 4), range(4, 1001, 4)))
    return [{"numbers": sorted([*below, 1, 2, *above]), "target": 3}]
