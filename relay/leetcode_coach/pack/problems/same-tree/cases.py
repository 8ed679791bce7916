from random import Random
from typing import Any

from leetcode_coach.judge import trees

PAIRS: list[tuple[list[int | None], list[int | None]]] = [
    ([], []),
    ([], [0]),
    ([0], []),
    ([0], [0]),
    ([1, 1], [1, None, 1]),
    ([1, 2], [2, None, 1]),
    ([1, 2, 3], [1, 3, 2]),
    ([1, 23], [12, 3]),
    ([10**4, -(10**4)], [10**4, -(10**4)]),
]
EDGES = [{"p": p, "q": q} for p, q in PAIRS]


def is_tree(root: list[int | None], sizes: range) -> bool:
    values = [value for value in root if value is not None]
    in_bounds = len(values) in sizes and all(abs(value) <= 10**4 for value in values)
    return in_bounds and trees.flattened(trees.grown(root)) == root


def altered(rng: Random, root: list[int | None]) -> list[int | None]:
    """With one node changed in one way."""
    top = trees.grown(root)
    node = rng.choice([node for node in trees.places(top) if node])
    match rng.randrange(4):
        case 0:
            node.value += -1 if node.value > 0 else 1
        case 1:
            node.left, node.right = node.right, node.left
        case 2:
            node.left = None if node.left else trees.Node(0)
        case _:
            node.right = None if node.right else trees.Node(0)
    return trees.flattened(top)


def valid(p: list[int | None], q: list[int | None]) -> bool:
    return is_tree(p, range(101)) and is_tree(q, range(101))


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
    spread = rng.choice([1, 10**4])
    p = trees.flattened(tree(rng, [rng.randint(-spread, spread) for _ in range(size)]))
    return {"p": p, "q": altered(rng, p) if rng.random() < 0.7 else p}


def large(rng: Random) -> list[dict[str, Any]]:
    return [*worst(rng, 100), {"p": chain([5] * 100), "q": chain([5] * 99 + [6])}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"p": chain([5] * n), "q": chain([5] * n)}]
