from random import Random
from typing import Any

EDGES = [{"n": n} for n in range(1, 21)]


def valid(n: int) -> bool:
    return 1 <= n <= 45


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"n": rng.randint(1, min(size, 20))}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"n": n} for n in (25, 31, 38, 44, 45)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"n": n}]
