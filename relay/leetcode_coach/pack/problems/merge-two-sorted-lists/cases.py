from random import Random
from typing import Any

EDGES = [
    {"list1": first, "list2": second}
    for first, second in (
        ([], []),
        ([], [0]),
        ([0], []),
        ([1], [1]),
        ([100], [-100]),
        ([1, 2, 3], [4, 5]),
        ([4, 5], [1, 2, 3]),
        ([-100, 100], [0, 0, 0]),
    )
]


def valid(list1: list[int], list2: list[int]) -> bool:
    return all(
        len(each) <= 50 and each == sorted(each) and all(-100 <= value <= 100 for value in each)
        for each in (list1, list2)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread, first = rng.choice([3, 100]), rng.randint(0, size)
    values = [rng.randint(-spread, spread) for _ in range(size)]
    return {"list1": sorted(values[:first]), "list2": sorted(values[first:])}


def large(rng: Random) -> list[dict[str, Any]]:
    return [*worst(rng, 50), {"list1": [100] * 50, "list2": [-100] * 50}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"list1": list(range(-n, n, 2)), "list2": list(range(1 - n, n, 2))}]
