from random import Random
from typing import Any

EDGES = [{"head": values} for values in ([1], [1000, 1], [1, 2, 3], [4, 3, 2, 1], [5, 5, 5, 5], [1, 2, 1, 2, 1])]


def valid(head: list[int]) -> bool:
    return 1 <= len(head) <= 5 * 10**4 and all(1 <= value <= 1000 for value in head)


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"head": rng.choices(range(1, rng.choice([4, 1001, 1001])), k=size)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"head": rng.choices(range(1, 1001), k=35_001)}]
