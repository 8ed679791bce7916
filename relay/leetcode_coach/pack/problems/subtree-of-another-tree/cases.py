from random import Random
from typing import Any

from leetcode_coach.judge import trees

PAIRS: list[tuple[list[int | None], list[int | None]]] = [
    ([0], [0]),
    ([12], [2]),
    ([-2], [2]),
    ([1, 1], [1]),
    ([1], [1, 1]),
    ([1, 2], [1]),
    ([1, 2], [1, None, 2]),
    ([1, 2, 3], [1, 2]),
    ([1, 5, None, 2], [1, 2]),
    ([10**4, None, -(10**4)], [-(10**4)]),
]
EDGES = [{"root": root, "subRoot": sub} for root, sub in PAIRS]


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


def valid(root: list[int | None], subRoot: list[int | None]) -> bool:
    return is_tree(root, range(1, 2001)) and is_tree(subRoot, range(1, 1001))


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
    spread = rng.choice([1, 2, 15])
    top = tree(rng, [rng.randint(0, spread) for _ in range(size)])
    nodes = [node for node in trees.places(top) if node]
    sub = trees.flattened(rng.choice(nodes[: size // 2 + 1]))
    return {"root": trees.flattened(top), "subRoot": altered(rng, sub) if rng.random() < 0.6 else sub}


def large(rng: Random) -> list[dict[str, Any]]:
    sub = tree(rng, rng.choices(range(2), k=1000))
    top = trees.Node(0, tree(rng, rng.choices(range(2), k=999)), sub)
    return [{"root": trees.flattened(top), "subRoot": trees.flattened(sub)}, *worst(rng, 400)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"root": chain([1] * n), "subRoot": chain([1] * (n // 2) + [2])}]
