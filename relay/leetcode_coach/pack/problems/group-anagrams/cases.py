from random import Random
from string import ascii_lowercase
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"strs": strs}
    for strs in (
        [""],
        ["", ""],
        ["z"],
        ["z", "", "z"],
        ["aab", "abb", "ab"],
        ["ad", "bc"],
        ["aa", "bb", ""],
        ["a" + "b" * 11, "a" * 11 + "b"],
        ["a" * 99 + "z", "z" + "a" * 99, "a" * 99 + "y"],
    )
]


def valid(strs: list[str]) -> bool:
    return 1 <= len(strs) <= 10**4 and all(len(word) <= 100 and set(word) <= set(ascii_lowercase) for word in strs)


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.sample(ascii_lowercase, rng.choice([2, 3, 26]))
    roots = [rng.choices(letters, k=rng.randint(0, 6)) for _ in range(size // 2 + 1)]
    return {"strs": ["".join(rng.sample(root, len(root))) for root in rng.choices(roots, k=size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    words = worst(rng, 9000)[0]["strs"]
    return [{"strs": words + [word[::-1] for word in words[:1000]]}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"strs": ["".join(rng.choices(ascii_lowercase, k=8)) for _ in range(n)]}]
