from random import Random
from string import ascii_lowercase
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"s": s, "t": t}
    for s, t in (
        ("a", "a"),
        ("a", "z"),
        ("a", "ab"),
        ("ab", "a"),
        ("aab", "abb"),
        ("ac", "bb"),
        ("aa", "zz"),
        ("az", "za"),
        ("aaa", "a"),
    )
]


def valid(s: str, t: str) -> bool:
    return all(1 <= len(word) <= 5 * 10**4 and set(word) <= set(ascii_lowercase) for word in (s, t))


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.sample(ascii_lowercase, rng.choice([2, 4, 26]))
    s = rng.choices(letters, k=size)
    t = rng.sample(s, size)
    change = rng.randrange(6)
    if change < 2:
        t[rng.randrange(size)] = rng.choice(letters)
    elif change == 2:
        rng.choice([s, t]).append(rng.choice(letters))
    return {"s": "".join(s), "t": "".join(t)}


def large(rng: Random) -> list[dict[str, Any]]:
    (same,) = worst(rng, 5 * 10**4)
    return [same, same | {"t": same["t"][:-1] + "z"}, {"s": "a" * 256 + "b" * 512, "t": "a" * 512 + "b" * 256}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    s = "".join(sorted(rng.choices(ascii_lowercase, k=n)))
    return [{"s": s, "t": s[::-1]}]
