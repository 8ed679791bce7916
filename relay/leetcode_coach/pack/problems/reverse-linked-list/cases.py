from random import Random
from typing import Any

EDGES = [{"head": values} for values in ([], [0], [1, 2], [2, 2], [0, 1, 0, 2], [-5000, 0, 5000])]


def valid(head: list[int]) -> bool:
    return len(head) <= 5000 and all(-5000 <= value <= 5000 for value in head)


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread = rng.choice([2, 5000])
    return {"head": [rng.randint(-spread, spread) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [generate(rng, 5000)]
