from random import Random
from typing import Any

EDGES = [
    {"heights": heights}
    for heights in (
        [[0]],
        [[3, 1, 2]],
        [[3], [1], [2]],
        [[10**5, 0], [0, 10**5]],
        [[5, 5, 5], [5, 0, 5], [5, 5, 5]],
        [[1, 2, 3], [8, 9, 4], [7, 6, 5]],
        [[1, 8, 7], [2, 9, 6], [3, 4, 5]],
        [[5, 6, 7], [4, 9, 8], [3, 2, 1]],
        [[5, 4, 3], [6, 9, 2], [7, 8, 1]],
        [[9, 1, 9, 9], [9, 2, 9, 5], [9, 3, 4, 4], [9, 9, 9, 9]],
    )
]


def valid(heights: list[list[int]]) -> bool:
    return (
        1 <= len(heights) <= 200
        and all(1 <= len(row) == len(heights[0]) <= 200 for row in heights)
        and all(0 <= height <= 10**5 for row in heights for height in row)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    side, top = 3 + size // 5, rng.choice([1, 3, 9, 10**5])
    rows, columns = rng.randint(1, side), rng.randint(2, side)
    return {"heights": [[rng.randint(0, top) for _ in range(columns)] for _ in range(rows)]}


def slope(n: int) -> dict[str, Any]:
    """It falls toward the Pacific, so a search for the Atlantic seldom ends early."""
    return {"heights": [[r + c for c in range(n)] for r in range(n)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [slope(150), {"heights": [rng.choices(range(5), k=200) for _ in range(200)]}, {"heights": [[7] * 50] * 40}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [slope(n)] if n <= 128 else []
