from random import Random
from typing import Any

DIARIES: list[list[list[int]]] = [
    [],
    [[0, 10**6]],
    [[1, 2], [2, 3]],
    [[2, 3], [1, 2]],
    [[1, 4], [1, 4]],
    [[1, 9], [3, 4]],
    [[1, 3], [2, 4]],
    [[1, 2], [1, 3]],
    [[0, 1], [999999, 10**6]],
]
EDGES = [{"intervals": diary} for diary in DIARIES]


def valid(intervals: list[list[int]]) -> bool:
    return len(intervals) <= 10**4 and all(0 <= start < end <= 10**6 for start, end in intervals)


def apart(rng: Random, n: int, step: int) -> list[list[int]]:
    """Meetings that never clash, shuffled. Some end just as the next starts."""
    return [[i * step, (i + 1) * step - rng.randrange(step)] for i in rng.sample(range(n), n)]


def generate(rng: Random, size: int) -> dict[str, Any]:
    meetings = apart(rng, size, rng.choice([1, 3, 10]))
    if rng.random() < 0.6:
        rng.choice(meetings)[1] += rng.choice([1, 2, 12])
    return {"intervals": meetings}


def large(rng: Random) -> list[dict[str, Any]]:
    return [
        {"intervals": apart(rng, 10**4, 100)},
        {"intervals": [*apart(rng, 9998, 2), [10**5, 10**6], [999999, 10**6]]},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"intervals": apart(rng, n, 5)}]
