from itertools import pairwise
from random import Random
from typing import Any


def graph(n: int, pairs: list[tuple[int, int]]) -> dict[str, Any]:
    return {"n": n, "edges": list({frozenset(pair): list(pair) for pair in pairs if pair[0] != pair[1]}.values())}


def valid(n: int, edges: list[list[int]]) -> bool:
    return (
        1 <= n <= 2000
        and len({frozenset(edge) for edge in edges}) == len(edges) <= 5000
        and all(a != b and 0 <= a < n and 0 <= b < n for a, b in edges)
    )


EDGES = [
    graph(1, []),
    graph(2, []),
    graph(2, [(1, 0)]),
    graph(3, [(0, 2), (1, 2)]),
    graph(3, [(0, 1), (1, 2), (2, 0)]),
    graph(4, [(1, 2), (2, 3), (3, 1)]),
    graph(4, [(0, 1), (1, 2), (2, 0)]),
    graph(5, [(0, 1), (2, 3), (3, 4), (4, 2)]),
]


def near_tree(rng: Random, n: int, removed: int, added: int) -> dict[str, Any]:
    order = rng.sample(range(n), n)
    pairs = [(order[rng.randrange(at)], order[at])[:: rng.choice([1, -1])] for at in range(1, n)]
    kept = [(a, b) for a, b in rng.sample(pairs, len(pairs))[removed:]]
    return graph(n, kept + [(rng.randrange(n), rng.randrange(n)) for _ in range(added)])


def generate(rng: Random, size: int) -> dict[str, Any]:
    return near_tree(rng, size, *rng.choice([(0, 0), (1, 0), (0, 1), (1, 1), (2, 2)]))


def large(rng: Random) -> list[dict[str, Any]]:
    path = list(pairwise(range(2000)))
    return [
        graph(2000, path),
        graph(2000, [*path[:-1], (1998, 0)]),
        near_tree(rng, 2000, 0, 0),
        near_tree(rng, 2000, 0, 3000),
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [graph(n, list(pairwise(rng.sample(range(n), n))))]
