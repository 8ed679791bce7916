from random import Random
from typing import Any

EDGES = [
    {"grid": [list(row) for row in rows.split()]}
    for rows in (
        "0",
        "1",
        "101",
        "1 0 1",
        "01 11",
        "10 01",
        "01 10",
        "101 111",
        "111 101 111",
        "111 010 111",
        "11111 10001 10101 10001 11111",
    )
]


def valid(grid: list[list[str]]) -> bool:
    return 1 <= len(grid) <= 300 and all(
        1 <= len(row) == len(grid[0]) <= 300 and set(row) <= {"0", "1"} for row in grid
    )


def chart(rng: Random, rows: int, columns: int, land: float) -> dict[str, Any]:
    return {"grid": [rng.choices("10", [land, 1 - land], k=columns) for _ in range(rows)]}


def generate(rng: Random, size: int) -> dict[str, Any]:
    side = 2 + size // 4
    return chart(rng, rng.randint(1, side), rng.randint(1, side), rng.choice([0.3, 0.55, 0.75]))


def large(rng: Random) -> list[dict[str, Any]]:
    return [chart(rng, 300, 300, 0.4), chart(rng, 100, 120, 1)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [chart(rng, n, n, 1)] if n <= 128 else []
