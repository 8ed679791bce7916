from random import Random
from typing import Any

from leetcode_coach.judge import trees

ROOTS: list[list[int | None]] = [[0], [1, 0], [0, None, 10**4], [4, 1, None, None, 3, 2], [2, 1, 4, 0, None, 3]]
EDGES = [{"root": root, "k": k + 1} for root in ROOTS for k in range(len(root) - root.count(None))]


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


def valid(root: list[int | None], k: int) -> bool:
    values = in_order(root)
    return 1 <= k <= len(values) <= 10**4 and all(0 <= value <= 10**4 for value in values) and is_search_tree(root)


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
    values = sorted(rng.sample(range(rng.choice([size + 2, 10**4 + 1])), size))
    return {"root": trees.flattened(tree(rng, values)), "k": rng.randint(1, size)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"root": trees.flattened(tree(rng, list(range(10**4)))), "k": 10**4}, *worst(rng, 1000)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"root": chain(list(range(n))), "k": n}]
