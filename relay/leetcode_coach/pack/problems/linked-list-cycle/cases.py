from random import Random
from typing import Any

EDGES = [
    {"head": values, "pos": pos}
    for values in ([], [0], [1, 1], [-(10**5), 10**5, 0], [3, 3, 3, 3])
    for pos in range(-1, len(values))
]


def valid(head: list[int], pos: int) -> bool:
    return -1 <= pos < len(head) <= 10**4 and all(abs(value) <= 10**5 for value in head)


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread = rng.choice([1, 10**5])
    return {"head": [rng.randint(-spread, spread) for _ in range(size)], "pos": rng.choice([-1, rng.randrange(size)])}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"head": [1] * 10**4, "pos": pos} for pos in (-1, 0, 10**4 - 1)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"head": list(range(n)), "pos": pos} for pos in (-1, 0)]
