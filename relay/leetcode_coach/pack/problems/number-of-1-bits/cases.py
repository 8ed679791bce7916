from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"n": n} for n in (1, 2, 3, 2**16, 2**30 - 1, 2**30, 2**30 + 1, 2**31 - 2, 2**31 - 1, 0x55555555, 0x2AAAAAAA)
]


def valid(n: int) -> bool:
    return 1 <= n < 2**31


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"n": rng.randrange(1, 2 ** min(size + 1, 31))}
