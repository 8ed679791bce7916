from random import Random
from string import ascii_lowercase
from typing import Any

EDGES = [
    {"s1": s1, "s2": s2}
    for s1, s2 in (
        ("z", "z"),
        ("z", "a"),
        ("zz", "z"),
        ("az", "za"),
        ("xy", "xzy"),
        ("xy", "zzyx"),
        ("xy", "yxzz"),
        ("xxy", "xyy"),
        ("wz", "xy"),
        ("xx", "yy"),
        ("xyz", "xyxz"),
        ("xyz", "yzwx"),
        (ascii_lowercase, ascii_lowercase[::-1]),
    )
]


def valid(s1: str, s2: str) -> bool:
    return all(1 <= len(s) <= 10**4 and set(s) <= set(ascii_lowercase) for s in (s1, s2))


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.choice(["ab", "abc", "wxyz", "abcdez"])
    s2 = rng.choices(letters, k=size)
    if rng.random() < 0.3:
        s1 = rng.choices(letters, k=rng.randint(1, size + 1))
    else:  # a match, or one letter away from it
        length = rng.randint(1, size)
        start = rng.randint(0, size - length)
        s1 = rng.sample(s2[start : start + length], length)
        if rng.random() < 0.5:
            s1[0] = rng.choice(letters)
    return {"s1": "".join(s1), "s2": "".join(s2)}


def large(rng: Random) -> list[dict[str, Any]]:
    s2 = "".join(rng.choices(ascii_lowercase, k=10**4))
    at_the_end = "".join(rng.sample(s2[-5000:], 5000))
    return [
        {"s1": at_the_end, "s2": s2},
        {"s1": "".join(rng.choices(ascii_lowercase, k=5000)), "s2": s2},
        {"s1": "a" * 4999 + "b", "s2": "a" * 10**4},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"s1": "".join(rng.choices("abc", k=n // 2 - 1)) + "z", "s2": "".join(rng.choices("abc", k=n))}]
