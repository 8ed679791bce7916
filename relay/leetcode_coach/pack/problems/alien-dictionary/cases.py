import re
from random import Random
from string import ascii_lowercase
from typing import Any

EDGES = [
    {"words": words.split()}
    for words in (
        "a",
        "zab",
        "z z",
        "a ab",
        "ab a",
        "b a",
        "b a b",
        "ab ba",
        "ax ay bx by",
        "c ca cb ca",
        "a b c a",
        "za zb a b zc",
        "ab abc ab",
        "bcd a",
        "x ab a",
        "ac ab zc zb",
    )
]


def valid(words: list[str]) -> bool:
    return 1 <= len(words) <= 100 and all(re.fullmatch("[a-z]{1,100}", word) for word in words)


def in_order(words: list[str], alphabet: str) -> list[str]:
    return sorted(words, key=lambda word: [alphabet.index(letter) for letter in word])


def accepts(given: dict[str, Any], answer: Any) -> bool:
    words: list[str] = given["words"]
    return (
        isinstance(answer, str) and sorted(answer) == sorted(set("".join(words))) and in_order(words, answer) == words
    )


def listed(rng: Random, letters: int, lengths: list[int]) -> list[str]:
    alphabet = "".join(rng.sample(ascii_lowercase, letters))
    return in_order(["".join(rng.choices(alphabet, k=length)) for length in lengths], alphabet)


def generate(rng: Random, size: int) -> dict[str, Any]:
    words = listed(rng, rng.choice([2, 3, 5, 10]), rng.choices(range(1, 5), k=size))
    if rng.random() < 0.35:
        words.insert(rng.randrange(size), words.pop(rng.randrange(size)))
    return {"words": words}


def large(rng: Random) -> list[dict[str, Any]]:
    words = listed(rng, 26, [100] * 100)
    late = ["q" * 98 + word for word in listed(rng, 26, [2] * 100)]
    return [{"words": words}, {"words": [*words[1:], words[0]]}, {"words": late}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"words": ["q" * (n - 2) + word for word in listed(rng, 3, [2] * n)]}] if n <= 100 else []
