from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"matrix": matrix}
    for matrix in (
        [[0]],
        [[-1]],
        [[1, 0]],
        [[1], [0]],
        [[0, 1], [1, 1]],
        [[1, 0], [1, 1]],
        [[1, 1], [0, 1]],
        [[1, 1], [1, 0]],
        [[-(2**31), 2, 2**31 - 1], [3, 0, 4], [-1, 5, 1]],
    )
]


def valid(matrix: list[list[int]]) -> bool:
    m, n = len(matrix), len(matrix[0])
    fits = all(len(row) == n and all(-(2**31) <= value < 2**31 for value in row) for row in matrix)
    return 1 <= m <= 200 and 1 <= n <= 200 and fits


def grid(rng: Random, m: int, n: int, zeros: int) -> dict[str, Any]:
    matrix = [rng.choices([-2, -1, 1, 2, 3, 7, 9], k=n) for _ in range(m)]
    for _ in range(zeros):
        matrix[rng.randrange(m)][rng.randrange(n)] = 0
    return {"matrix": matrix}


def generate(rng: Random, size: int) -> dict[str, Any]:
    m, n = (rng.randint(1, min(size + 1, 9)) for _ in range(2))
    return grid(rng, m, n, rng.randint(0, min(m, n)))


def large(rng: Random) -> list[dict[str, Any]]:
    return [grid(rng, 200, 200, 60), grid(rng, 1, 200, 1), grid(rng, 200, 1, 0)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    side = n // 6 + 1
    return [{"matrix": [[0] * side for _ in range(side)]}]
