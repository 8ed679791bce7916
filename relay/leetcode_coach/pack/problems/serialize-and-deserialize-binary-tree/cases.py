from random import Random
from typing import Any

from leetcode_coach.judge import trees

ROOTS: list[list[int | None]] = [
    [],
    [0],
    [-1],
    [0, 0, 0],
    [1, 1],
    [1, None, 1],
    [1000, -1000, 999],
    [1, 23, None, 4],
    [12, 3, None, 4],
]
EDGES = [{"root": root} for root in ROOTS]


def valid(root: list[int | None]) -> bool:
    values = [value for value in root if value is not None]
    in_bounds = len(values) <= 10**4 and all(abs(value) <= 1000 for value in values)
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
    spread = rng.choice([1, 12, 1000])
    return {"root": trees.flattened(tree(rng, [rng.randint(-spread, spread) for _ in range(size)]))}


def large(rng: Random) -> list[dict[str, Any]]:
    every_value = [at % 2001 - 1000 for at in range(10**4)]
    return [{"root": trees.flattened(tree(rng, every_value))}, *worst(rng, 1000)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"root": chain(rng.choices(range(1000), k=n))}]
