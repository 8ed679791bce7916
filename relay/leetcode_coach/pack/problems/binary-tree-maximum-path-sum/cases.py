from random import Random
from typing import Any

from leetcode_coach.judge import trees

ROOTS: list[list[int | None]] = [
    [0],
    [-1000],
    [1000],
    [2, -1],
    [-2, None, -1],
    [2, -1, -1],
    [-1, 1, 1],
    [1, 1, None, 1, 1],
    [-1000, 5, None, 4, 3],
]
EDGES = [{"root": root} for root in ROOTS]


def valid(root: list[int | None]) -> bool:
    values = [value for value in root if value is not None]
    in_bounds = 1 <= len(values) <= 3 * 10**4 and all(abs(value) <= 1000 for value in values)
    return in_bounds and trees.flattened(trees.grown(root)) == root


def tree(rng: Random, values: list[int]) -> trees.Node | None:
    """Of a random shape, with these values from left to right."""
    if not values:
        return None
    at = rng.randrange(len(values))
    return trees.Node(values[at], tree(rng, values[:at]), tree(rng, values[at + 1 :]))


def chain(values: list[int]) -> list[int | None]:
    """Each node is the right child of the one before."""
    return [item for value in values for item in (None, value)][1:]


def generate(rng: Random, size: int) -> dict[str, Any]:
    low, high = rng.choice([(-3, 3), (-9, -1), (-20, 8), (-2, 9), (-1000, 1000)])
    return {"root": trees.flattened(tree(rng, [rng.randint(low, high) for _ in range(size)]))}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"root": rng.choices(range(-1000, 1001), k=3 * 10**4)}, {"root": chain([1000] * 8000)}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"root": chain(rng.choices(range(-5, 10), k=n))}]
