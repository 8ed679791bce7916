from random import Random
from typing import Any

EDGES = [
    {"s": s}
    for s in (
        "0",
        "1",
        "9",
        "00",
        "01",
        "09",
        "10",
        "19",
        "20",
        "26",
        "27",
        "30",
        "100",
        "106",
        "110",
        "111",
        "230",
        "301",
        "1001",
        "2020",
        "2626",
    )
]


def valid(s: str) -> bool:
    if not (1 <= len(s) <= 100 and set(s) <= set("0123456789")):
        return False
    ways = [1] + [0] * (len(s) + 1)
    for i, digit in enumerate(s):
        if digit != "0":
            ways[i + 1] += ways[i]
            ways[i + 2] += ways[i] if s[i : i + 2] <= "26" else 0
    return ways[len(s)] < 2**31


def generate(rng: Random, size: int) -> dict[str, Any]:
    if rng.random() < 0.6:
        digits = "".join(str(rng.randint(1, 26)) for _ in range(size))
    else:
        digits = "".join(rng.choices("011122236789", k=size))
    return {"s": digits[: min(size, 14)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"s": s} for s in ("1" * 45, "2" * 40 + "30" + "2" * 40, "10" * 50, "2617" * 15 + "9" * 40)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"s": "1" * n}]
