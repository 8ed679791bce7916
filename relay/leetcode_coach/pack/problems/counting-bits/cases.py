from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [{"n": n} for n in (0, 1, 2, 3, 4, 15, 16, 17, 255, 256, 257)]


def valid(n: int) -> bool:
    return 0 <= n <= 10**5


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"n": rng.randint(0, 8 * size)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"n": 10**5}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"n": n}]
