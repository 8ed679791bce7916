from random import Random
from typing import Any

from leetcode_coach.judge import trees

ROOTS: list[list[int | None]] = [[1, 0], [0, None, 1], [0, -(10**9), 10**9], [4, 1, None, None, 3, 2]]
EDGES = [{"root": root, "p": p, "q": q} for root in ROOTS for p in root for q in root if p != q and None not in (p, q)]


def in_order(root: list[int | None]) -> list[int]:
    values: list[int] = []
    above: list[trees.Node] = []
    node = trees.grown(root)
    while node or above:
        if node:
            above.append(node)
            node = node.left
        else:
            values.append(above[-1].value)
            node = above.pop().right
    return values


def is_search_tree(root: list[int | None]) -> bool:
    values = in_order(root)
    return values == sorted(set(values)) and trees.flattened(trees.grown(root)) == root


def valid(root: list[int | None], p: int, q: int) -> bool:
    values = in_order(root)
    in_bounds = len(values) <= 10**5 and all(abs(value) <= 10**9 for value in values)
    return in_bounds and p != q and p in values and q in values and is_search_tree(root)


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
    spread = rng.choice([size, 10**9])
    values = sorted(rng.sample(range(-spread, spread + 1), size + 1))
    start = rng.randrange(size)
    p, q = rng.sample(rng.choice([values, values[start : start + 4]]), 2)
    return {"root": trees.flattened(tree(rng, values)), "p": p, "q": q}


def large(rng: Random) -> list[dict[str, Any]]:
    return [generate(rng, 10**4), *worst(rng, 5000)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"root": chain(list(range(n))), "p": n - 1, "q": n - 2}]
