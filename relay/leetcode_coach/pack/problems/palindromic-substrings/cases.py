from random import Random
from string import ascii_lowercase
from typing import Any

EDGES = [
    {"s": s}
    for s in ("a", "zz", "xy", "aaa", "aab", "baa", "noon", "abab", "abca", "abcxdcba", "aaaabaa", "xyzzyxq", "qxyzyx")
]


def valid(s: str) -> bool:
    return 1 <= len(s) <= 1000 and set(s) <= set(ascii_lowercase)


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.sample(ascii_lowercase, rng.choice([2, 2, 3, 8]))
    text = rng.choices(letters, k=size)
    if rng.random() < 0.5:
        start = rng.randrange(size)
        end = rng.randrange(start, size)
        for step in range((end - start + 1) // 2):
            text[end - step] = text[start + step]
    return {"s": "".join(text)}


def large(rng: Random) -> list[dict[str, Any]]:
    half = "".join(rng.choices("abcdef", k=500))
    return [{"s": s} for s in ("a" * 600, "ab" * 99 + "cd" + "ab" * 100, half + half[::-1])]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"s": "a" * min(n, 1000)}]
