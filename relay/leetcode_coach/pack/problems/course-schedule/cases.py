from random import Random
from typing import Any


def degree(n: int, pairs: list[tuple[int, int]]) -> dict[str, Any]:
    return {"numCourses": n, "prerequisites": [list(pair) for pair in dict.fromkeys(pairs)]}


EDGES = [
    degree(1, []),
    degree(1, [(0, 0)]),
    degree(3, []),
    degree(3, [(2, 2)]),
    degree(2, [(0, 1)]),
    degree(3, [(1, 2), (2, 1)]),
    degree(3, [(1, 0), (2, 0), (2, 1)]),
    degree(3, [(1, 0), (1, 2), (2, 1)]),
    degree(3, [(0, 1), (1, 2), (2, 1)]),
    degree(4, [(0, 1), (1, 2), (2, 3), (3, 0)]),
]


def valid(numCourses: int, prerequisites: list[list[int]]) -> bool:
    return (
        1 <= numCourses <= 2000
        and len({(a, b) for a, b in prerequisites}) == len(prerequisites) <= 5000
        and all(0 <= course < numCourses for pair in prerequisites for course in pair)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    order = rng.sample(range(size + 1), size + 1)
    places = [sorted(rng.sample(range(size + 1), 2)) for _ in range(rng.randint(size // 2, 2 * size))]
    pairs = [(order[a], order[b]) for a, b in places]
    pairs += [(rng.choice(order), rng.choice(order)) for _ in range(rng.choice([0, 1, 3]))]
    return degree(size + 1, rng.sample(pairs, len(pairs)))


def ladder(n: int) -> list[tuple[int, int]]:
    """Each course needs the two before it, so the chains of prerequisites are too many to follow one by one."""
    return [(course, course - gap) for course in range(n) for gap in (1, 2) if course >= gap]


def large(rng: Random) -> list[dict[str, Any]]:
    pairs = ladder(2000)
    return [degree(2000, rng.sample(pairs, len(pairs))), degree(2000, [*pairs, (0, 1999)])]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [degree(n, ladder(n))]
