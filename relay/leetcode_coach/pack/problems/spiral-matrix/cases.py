from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"matrix": [list(range(row * n, row * n + n)) for row in range(m)]}
    for m, n in (
        (1, 1),
        (1, 2),
        (2, 1),
        (1, 10),
        (10, 1),
        (2, 2),
        (3, 3),
        (3, 5),
        (5, 3),
        (2, 5),
        (5, 2),
        (4, 4),
        (10, 10),
    )
]
EDGES += [{"matrix": [[0, 0], [0, 0]]}, {"matrix": [[100, -100, 0], [-1, 100, -100]]}]


def valid(matrix: list[list[int]]) -> bool:
    m, n = len(matrix), len(matrix[0])
    return 1 <= m <= 10 and 1 <= n <= 10 and all(len(row) == n and max(map(abs, row)) <= 100 for row in matrix)


def generate(rng: Random, size: int) -> dict[str, Any]:
    m, n = (rng.randint(1, min(size + 1, 10)) for _ in range(2))
    most = rng.choice([2, 100, 100])
    return {"matrix": [[rng.randint(-most, most) for _ in range(n)] for _ in range(m)]}
