from math import comb
from random import Random
from typing import Any

EDGES = [{"m": m, "n": n} for m, n in ((1, 1), (1, 2), (2, 1), (2, 2), (1, 100), (100, 1), (2, 100), (100, 3))]


def valid(m: int, n: int) -> bool:
    return 1 <= m <= 100 and 1 <= n <= 100 and comb(m + n - 2, m - 1) <= 2 * 10**9


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"m": rng.randint(1, min(size, 8)), "n": rng.randint(1, min(size, 8))}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"m": m, "n": n} for m, n in ((17, 18), (100, 7), (7, 100), (13, 23))]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"m": n, "n": n}]
