from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"n": n} for n in (0, 2, 4, 6, 2**15, 2**16, 2**30, 2**30 + 2, 2**31 - 2, 0x2AAAAAAA, 0x55555554, 0xFF00)
]


def valid(n: int) -> bool:
    return 0 <= n <= 2**31 - 2 and n % 2 == 0


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"n": 2 * rng.randrange(2 ** rng.choice([min(size, 30), 30]))}
