from random import Random
from typing import Any

PRINTABLE = "".join(map(chr, range(32, 127)))
EDGES = [
    {"s": s}
    for s in (
        "",
        " ",
        "  ",
        "q",
        "qqq",
        "qQ",
        "noon",
        "xyxz",
        "xxyz",
        "xyzz",
        "wxyxwz",
        "1 2!1 ~",
        PRINTABLE,
        PRINTABLE + " ",
    )
]


def valid(s: str) -> bool:
    return len(s) <= 5 * 10**4 and set(s) <= set(PRINTABLE)


def generate(rng: Random, size: int) -> dict[str, Any]:
    alphabet = rng.choice(["ab", "abc", "abcde", "abAB 1?", "abcdefghijkl", PRINTABLE])
    return {"s": "".join(rng.choices(alphabet, k=size))}


def large(rng: Random) -> list[dict[str, Any]]:
    n = 5 * 10**4
    # One character is held back, so the longest substring is the very last.
    cycles = (PRINTABLE[:-1] * (n // 90))[: n - 1] + PRINTABLE[-1]
    return [{"s": "".join(rng.choices(PRINTABLE, k=n))}, {"s": cycles}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    # The alphabet is bounded, so searching or copying the window is constant work. It must not grow with n here.
    return [{"s": (PRINTABLE[:8] * n)[:n]}]
