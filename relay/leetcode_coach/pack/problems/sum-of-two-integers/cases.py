from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"a": a, "b": b}
    for a, b in (
        (0, 0),
        (0, -7),
        (-7, 0),
        (7, 0),
        (1, 1),
        (-1, 1),
        (1, -1),
        (-1, -1),
        (511, 1),
        (-512, 511),
        (1000, 1000),
        (-1000, -1000),
        (-1000, 1000),
    )
]


def valid(a: int, b: int) -> bool:
    return abs(a) <= 1000 and abs(b) <= 1000


def generate(rng: Random, size: int) -> dict[str, Any]:
    most = min(size * size + 2, 1000)
    return {"a": rng.randint(-most, most), "b": rng.randint(-most, most)}
