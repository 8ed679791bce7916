from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"lists": []},
    {"lists": [[]]},
    {"lists": [[], []]},
    {"lists": [[], [0]]},
    {"lists": [[1, 2]]},
    {"lists": [[1, 1], [1], [1]]},
    {"lists": [[10**4], [0], [-(10**4)]]},
]


def valid(lists: list[list[int]]) -> bool:
    values = [value for each in lists for value in each]
    in_order = all(len(each) <= 500 and each == sorted(each) for each in lists)
    return in_order and max(len(lists), len(values)) <= 10**4 and all(abs(value) <= 10**4 for value in values)


def dealt(rng: Random, nodes: int, k: int, spread: int) -> dict[str, Any]:
    lists: list[list[int]] = [[] for _ in range(k)]
    for value in sorted(rng.randint(-spread, spread) for _ in range(nodes)):
        rng.choice(lists).append(value)
    return {"lists": lists}


def generate(rng: Random, size: int) -> dict[str, Any]:
    return dealt(rng, size, rng.randint(1, min(size + 1, 9)), rng.choice([3, 50, 10**4]))


def large(rng: Random) -> list[dict[str, Any]]:
    # The site accepts merging the lists one by one, so the input with the most lists has few nodes.
    return [dealt(rng, 10**4, 40, 10**4), dealt(rng, 300, 10**4, 100)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"lists": [[value] for value in range(n)]}]
