from random import Random
from typing import Any

EDGES = [
    {"candidates": candidates, "target": target}
    for candidates, target in (
        ([2], 1),
        ([2], 2),
        ([2], 39),
        ([2], 40),
        ([40], 40),
        ([5, 2], 4),
        ([2, 3], 5),
        ([3, 2], 7),
        ([40, 20, 2], 40),
        ([8, 4, 2], 8),
    )
]


def count(candidates: list[int], target: int) -> int:
    ways = [1] + [0] * target
    for candidate in candidates:
        for total in range(candidate, target + 1):
            ways[total] += ways[total - candidate]
    return ways[target]


def valid(candidates: list[int], target: int) -> bool:
    return (
        1 <= len(set(candidates)) == len(candidates) <= 30
        and all(2 <= candidate <= 40 for candidate in candidates)
        and 1 <= target <= 40
        and count(candidates, target) < 150
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    top = min(40, 3 * size + 5)
    candidates, target = rng.sample(range(2, top + 1), min(size, 12)), rng.randint(1, top)
    while count(candidates, target) >= 150:
        candidates.remove(min(candidates))
    return {"candidates": candidates, "target": target}


def large(rng: Random) -> list[dict[str, Any]]:
    return [
        {"candidates": rng.sample(range(9, 39), 30), "target": 40},
        {"candidates": [3, 2, 5, 7], "target": 38},
        {"candidates": list(range(2, 32)), "target": 20},
    ]
