from random import Random
from typing import Any

from leetcode_coach.judge import trees

ROOTS: list[list[int | None]] = [[], [0], [1, 2], [1, None, 2], [0, -100, 100], [1, 2, 3, None, None, 4, None, None, 5]]
EDGES = [{"root": root} for root in ROOTS]


def valid(root: list[int | None]) -> bool:
    values = [value for value in root if value is not None]
    in_bounds = len(values) <= 10**4 and all(abs(value) <= 100 for value in values)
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
    spread = rng.choice([1, 100])
    return {"root": trees.flattened(tree(rng, [rng.randint(-spread, spread) for _ in range(size)]))}


def large(rng: Random) -> list[dict[str, Any]]:
    return [generate(rng, 10**4), {"root": chain([1] * 5000)}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"root": chain([1] * n)}, {"root": [1] * n}]
