from random import Random
from string import ascii_letters, digits, punctuation
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"s": s}
    for s in (
        " ",
        "a",
        ".,",
        "ab",
        "Aa",
        "a.",
        ".a",
        "1Q",
        "q_q_",
        "12",
        "0a",
        "9z",
        "a,,,b",
        "abca",
        "Zz@[`{/:",
        "a.b",
        "..ab",
        "ab..",
    )
]


def valid(s: str) -> bool:
    return 1 <= len(s) <= 2 * 10**5 and all(" " <= char <= "~" for char in s)


def generate(rng: Random, size: int) -> dict[str, Any]:
    half = rng.choices(ascii_letters + digits, k=size // 2)
    chars = half + rng.choices("xY7", k=rng.randrange(2)) + [rng.choice([c, c.swapcase()]) for c in reversed(half)]
    if chars and rng.random() < 0.5:
        chars[rng.randrange(len(chars))] = rng.choice(ascii_letters + digits)
    for _ in range(rng.randint(0 if chars else 1, size)):
        chars.insert(rng.randint(0, len(chars)), rng.choice(punctuation + "   "))
    return {"s": "".join(chars)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [*worst(rng, 2 * 10**5), {"s": "a" * 20_000 + "b" + "." * 20_000 + "c" + "A" * 20_000}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    half = "".join(rng.choices("abC1 ,", k=n // 2))
    return [{"s": half + half[::-1].upper()}]
