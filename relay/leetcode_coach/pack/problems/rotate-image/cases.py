from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"matrix": [[0]]},
    {"matrix": [[-1000, 1000], [0, 0]]},
    *({"matrix": [list(range(row * n, row * n + n)) for row in range(n)]} for n in (2, 3, 4, 5)),
]


def valid(matrix: list[list[int]]) -> bool:
    n = len(matrix)
    return 1 <= n <= 20 and all(len(row) == n and all(abs(value) <= 1000 for value in row) for row in matrix)


def generate(rng: Random, size: int) -> dict[str, Any]:
    n = size if size <= 8 else rng.randint(6, 11)
    return worst(rng, n)[0]


def large(rng: Random) -> list[dict[str, Any]]:
    return worst(rng, 19) + worst(rng, 20)


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"matrix": [[rng.randint(-1000, 1000) for _ in range(n)] for _ in range(n)]}]
