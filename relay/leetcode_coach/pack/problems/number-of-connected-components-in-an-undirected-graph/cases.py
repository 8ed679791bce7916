from itertools import pairwise
from random import Random
from typing import Any


def graph(n: int, pairs: list[tuple[int, int]]) -> dict[str, Any]:
    return {"n": n, "edges": list({frozenset(pair): list(pair) for pair in pairs if pair[0] != pair[1]}.values())}


def valid(n: int, edges: list[list[int]]) -> bool:
    return (
        1 <= n <= 2000
        and 1 <= len({frozenset(edge) for edge in edges}) == len(edges) <= 5000
        and all(a != b and 0 <= a < n and 0 <= b < n for a, b in edges)
    )


EDGES = [
    graph(2, [(0, 1)]),
    graph(5, [(3, 4)]),
    graph(3, [(0, 2), (1, 2)]),
    graph(3, [(0, 1), (0, 2), (1, 2)]),
    graph(4, [(0, 1), (2, 3), (1, 2)]),
    graph(4, [(0, 1), (2, 3), (0, 2), (1, 3)]),
]


def scattered(rng: Random, n: int, count: int) -> dict[str, Any]:
    return graph(n, [(a, b) for a, b in (rng.sample(range(n), 2) for _ in range(count))])


def generate(rng: Random, size: int) -> dict[str, Any]:
    return scattered(rng, size + 1, rng.randint(1, size + size // 2))


def large(rng: Random) -> list[dict[str, Any]]:
    return [*(scattered(rng, 2000, count) for count in (1, 1200, 5000)), graph(2000, list(pairwise(range(2000))))]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [graph(n, list(pairwise(rng.sample(range(n), n))))]
