from random import Random
from string import ascii_lowercase
from typing import Any

EDGES = [
    {"s": s, "wordDict": words}
    for s, words in (
        ("a", ["a"]),
        ("a", ["b"]),
        ("a", ["aa"]),
        ("ab", ["b"]),
        ("ab", ["ab", "b"]),
        ("ab", ["a", "ab"]),
        ("abc", ["ab", "a", "bc"]),
        ("acb", ["c", "ab"]),
        ("aaaaaaa", ["aaaa", "aa"]),
        ("aaaaaaa", ["aaaa", "aaa"]),
        (ascii_lowercase[:20] * 2, [ascii_lowercase[:20]]),
    )
]


def valid(s: str, wordDict: list[str]) -> bool:
    sized = 1 <= len(s) <= 300 and 1 <= len(wordDict) <= 1000 and all(1 <= len(word) <= 20 for word in wordDict)
    return sized and len(set(wordDict)) == len(wordDict) and set(s + "".join(wordDict)) <= set(ascii_lowercase)


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.choice(["ab", "abc"])
    words = list(dict.fromkeys("".join(rng.choices(letters, k=rng.randint(1, 4))) for _ in range(rng.randint(1, 6))))
    s = "".join(rng.choices(words, k=min(1 + size // 2, 6)))
    if rng.random() < 0.5:
        at = rng.randint(0, len(s))
        s = s[:at] + rng.choice(letters) + s[at:]
    return {"s": s, "wordDict": words}


def large(rng: Random) -> list[dict[str, Any]]:
    runs = ["a" * n for n in range(1, 21)]
    many = list(dict.fromkeys("".join(rng.choices("abcd", k=rng.randint(4, 20))) for _ in range(1000)))
    return [
        {"s": "a" * 299 + "b", "wordDict": runs},
        {"s": "a" * 150 + "b" + "a" * 149, "wordDict": [*runs, "bb"]},
        {"s": "".join(rng.choices(many, k=15)), "wordDict": many},
        {"s": "a" * 300, "wordDict": ["a"]},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"s": "a" * (n - 1) + "b", "wordDict": ["a", "aa", "aaa"]}]
