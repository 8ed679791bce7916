from random import Random
from typing import Any

EVERY_CHARACTER = "".join(map(chr, range(256)))
TRICKY = ["#", ":", ",", ";", "/", "\\", "|", " ", "\n", "\0", '"', "0", "1", "2", "a"]
EDGES: list[dict[str, Any]] = [
    {"strs": strs}
    for strs in (
        [""],
        ["", ""],
        ["a", ""],
        ["", "a"],
        ["1", "23"],
        ["3#abc", "2:ab"],
        ["/", "//", "/;", "/:"],
        ["\\", ",", "\\,"],
        [" a ", "\r\n"],
        ["x" * 9, "y" * 10, "7" * 100, "z" * 200],
        [EVERY_CHARACTER[:128], EVERY_CHARACTER[128:]],
        [mark * 5 for mark in TRICKY],
    )
]


def valid(strs: list[str]) -> bool:
    return 1 <= len(strs) <= 200 and all(len(text) <= 200 and set(text) <= set(EVERY_CHARACTER) for text in strs)


def generate(rng: Random, size: int) -> dict[str, Any]:
    marks = rng.sample(TRICKY, rng.choice([2, len(TRICKY)]))
    return {"strs": ["".join(rng.choices(marks, k=rng.choice([0, 1, 2, 3, 12]))) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    return [{"strs": ["".join(rng.choices(EVERY_CHARACTER, k=200)) for _ in range(200)]}, {"strs": [""] * 200}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"strs": ["".join(rng.choices(TRICKY, k=5)) for _ in range(n // 6 + 1)]}]
