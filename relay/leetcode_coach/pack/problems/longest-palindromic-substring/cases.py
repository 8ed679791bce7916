from random import Random
from string import ascii_letters, digits
from typing import Any

EDGES = [
    {"s": s}
    for s in (
        "a",
        "zz",
        "xy",
        "aaa",
        "aab",
        "baa",
        "noon",
        "abab",
        "abca",
        "abcxdcba",
        "aaaabaa",
        "xyzzyxq",
        "qxyzyx",
        "Aa",
        "Abba",
        "a1221",
    )
]


def valid(s: str) -> bool:
    return 1 <= len(s) <= 1000 and set(s) <= set(ascii_letters + digits)


def accepts(given: dict[str, Any], answer: Any) -> bool:
    s = given["s"]
    if not (isinstance(answer, str) and answer and answer in s and answer == answer[::-1]):
        return False
    # Any longer palindrome holds one that is longer by just one or two.
    longer = (s[i : i + n] for n in (len(answer) + 1, len(answer) + 2) for i in range(len(s) - n + 1))
    return not any(piece == piece[::-1] for piece in longer)


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.sample(ascii_letters + digits, rng.choice([2, 2, 3, 8]))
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
