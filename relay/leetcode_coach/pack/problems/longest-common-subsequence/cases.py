from random import Random
from string import ascii_lowercase
from typing import Any

EDGES = [
    {"text1": a, "text2": b}
    for a, b in (
        ("a", "a"),
        ("a", "z"),
        ("a", "aa"),
        ("aa", "a"),
        ("ab", "ba"),
        ("zabc", "abcz"),
        ("abc", "xaxbxcx"),
        ("abab", "baba"),
    )
]


def valid(text1: str, text2: str) -> bool:
    return all(1 <= len(text) <= 1000 and set(text) <= set(ascii_lowercase) for text in (text1, text2))


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.sample(ascii_lowercase, rng.choice([2, 4, 10]))
    lengths = rng.randint(1, min(size, 10)), rng.randint(1, min(size, 12))
    return {"text1": "".join(rng.choices(letters, k=lengths[0])), "text2": "".join(rng.choices(letters, k=lengths[1]))}


def large(rng: Random) -> list[dict[str, Any]]:
    first, second = ("".join(rng.choices("abcd", k=n)) for n in (1000, 400))
    return [{"text1": first, "text2": second}, {"text1": "a" * 300, "text2": "a" * 1000}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"text1": "".join(rng.choices("abc", k=n)), "text2": "".join(rng.choices("xyz", k=n))}]
