from random import Random
from typing import Any

EDGES = [
    {"head": values, "n": n} for values in ([0], [0, 100], [7, 1, 7], list(range(30))) for n in sorted({1, len(values)})
]


def valid(head: list[int], n: int) -> bool:
    return 1 <= n <= len(head) <= 30 and all(0 <= value <= 100 for value in head)


def generate(rng: Random, size: int) -> dict[str, Any]:
    size = min(size, 30)
    return {"head": rng.choices(range(rng.choice([3, 101])), k=size), "n": rng.randint(1, size)}
