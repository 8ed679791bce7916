from itertools import combinations
from random import Random
from typing import Any

GRAPHS: list[list[list[int]]] = [
    [],
    [[]],
    [[3, 2], [1], [1]],
    [[2, 3], [1, 3], [1, 2]],
    [[3], [3], [2, 1]],
    [[2, 3], [1, 4], [1, 4], [2, 3]],
]
EDGES = [{"edges": edges} for edges in GRAPHS]


def accepts(given: dict[str, Any], answer: Any) -> bool:
    return [sorted(others) for others in answer] == [sorted(others) for others in given["edges"]]


def valid(edges: list[list[int]]) -> bool:
    n = len(edges)
    pairs = [(a, b) for a, others in enumerate(edges, 1) for b in others]
    if n > 100 or len(set(pairs)) < len(pairs) or set(pairs) != {(b, a) for a, b in pairs if a != b}:
        return False
    reached = [1] if n else []
    for value in reached:
        reached.extend(set(edges[value - 1]).difference(reached))
    return len(reached) == n


def graph(rng: Random, n: int, density: float) -> dict[str, Any]:
    order = rng.sample(range(n), n)
    pairs = {(rng.randrange(b), b) for b in range(1, n)}
    pairs |= {pair for pair in combinations(range(n), 2) if rng.random() < density}
    edges: list[list[int]] = [[] for _ in range(n)]
    for a, b in sorted(pairs):
        edges[order[a]].append(order[b] + 1)
        edges[order[b]].append(order[a] + 1)
    return {"edges": [sorted(others) for others in edges]}


def generate(rng: Random, size: int) -> dict[str, Any]:
    return graph(rng, size, rng.choice([0, 1, 3]) / size)


def large(rng: Random) -> list[dict[str, Any]]:
    return [graph(rng, 100, 0), graph(rng, 100, 1)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [graph(rng, n, 1 / n)] if n <= 100 else []
