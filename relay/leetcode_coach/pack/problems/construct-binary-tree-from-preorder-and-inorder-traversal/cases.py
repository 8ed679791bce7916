from random import Random
from typing import Any

EDGES = [
    {"preorder": preorder, "inorder": inorder}
    for preorder, inorder in (
        ([0], [0]),
        ([1, 2], [2, 1]),
        ([2, 1], [2, 1]),
        ([0, 3000, -3000], [3000, 0, -3000]),
        ([1, 2, 3], [2, 3, 1]),
        ([1, 2, 3], [1, 3, 2]),
        ([1, 2, 3, 4], [1, 3, 2, 4]),
    )
]


def valid(preorder: list[int], inorder: list[int]) -> bool:
    if not 1 <= len(preorder) == len(set(preorder)) == len(inorder) <= 3000:
        return False
    # Both come from one tree exactly when a stack can turn the one order into the other.
    stack: list[int] = []
    at = 0
    for value in preorder:
        stack.append(value)
        while stack and stack[-1] == inorder[at]:
            stack.pop()
            at += 1
    return not stack and all(abs(value) <= 3000 for value in preorder)


def top_first(rng: Random, values: list[int]) -> list[int]:
    if not values:
        return []
    at = rng.randrange(len(values))
    return [values[at], *top_first(rng, values[:at]), *top_first(rng, values[at + 1 :])]


def generate(rng: Random, size: int) -> dict[str, Any]:
    spread = rng.choice([size, 3000])
    inorder = rng.sample(range(-spread, spread + 1), size)
    return {"preorder": top_first(rng, inorder), "inorder": inorder}


def large(rng: Random) -> list[dict[str, Any]]:
    values = list(range(3000))
    return [generate(rng, 3000), {"preorder": values, "inorder": values}, *worst(rng, 3000)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"preorder": list(range(n)), "inorder": list(reversed(range(n)))}]
