from random import Random
from typing import Any

from leetcode_coach.judge import trees

LEAST, MOST = -(2**31), 2**31 - 1
ROOTS: list[list[int | None]] = [
    [0],
    [LEAST],
    [MOST],
    [0, LEAST, MOST],
    [LEAST, LEAST],
    [MOST, None, MOST],
    [0, None, -1],
    [0, 1],
    [0, None, 0],
    [5, 2, None, None, 5],
    [5, None, 8, 5],
    [5, None, 8, 4],
    [9, 2, None, None, 4, None, 10],
]
EDGES = [{"root": root} for root in ROOTS]


def valid(root: list[int | None]) -> bool:
    values = [value for value in root if value is not None]
    in_bounds = 1 <= len(values) <= 10**4 and all(LEAST <= value <= MOST for value in values)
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
    spread = rng.choice([size, size, MOST - 1])
    values = sorted(rng.sample(range(-spread, spread + 1), size))
    if size > 1 and rng.random() < 0.6:
        at = rng.randrange(size - 1)
        low, high = values[at : at + 2]
        values[at : at + 2] = rng.choice([(low, low), (high, low)])
    return {"root": trees.flattened(tree(rng, values))}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"root": trees.flattened(tree(rng, list(range(10**4))))}, {"root": chain([*range(1000), 0])}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"root": chain(list(range(n)))}]
