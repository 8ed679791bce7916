from collections import Counter
from random import Random
from string import ascii_letters
from typing import Any

EDGES = [
    {"s": s, "t": t}
    for s, t in (
        ("z", "z"),
        ("z", "Z"),
        ("z", "zz"),
        ("zz", "zz"),
        ("xy", "y"),
        ("xy", "x"),
        ("xy", "yx"),
        ("xxy", "xy"),
        ("xyy", "xxy"),
        ("xzzyx", "xy"),
        ("xyzzx", "xy"),
        ("xyxzx", "xxx"),
        ("XyxzY", "xY"),
        (ascii_letters, "Za"),
    )
]


def _has_one_answer(s: str, t: str) -> bool:
    owed, missing, left = Counter(t), len(t), 0
    spans = set()
    for right, letter in enumerate(s, 1):
        missing -= owed[letter] > 0
        owed[letter] -= 1
        if not missing:
            while owed[s[left]] < 0:
                owed[s[left]] += 1
                left += 1
            spans.add((right - left, left))
    shortest, _ = min(spans, default=(0, 0))
    return len({s[start : start + length] for length, start in spans if length == shortest}) <= 1


def valid(s: str, t: str) -> bool:
    in_bounds = all(1 <= len(text) <= 10**5 and set(text) <= set(ascii_letters) for text in (s, t))
    return in_bounds and _has_one_answer(s, t)


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.choice(["ab", "abc", "abAB", "abcdeZ"])
    while True:
        s = "".join(rng.choices(letters, k=size))
        length = rng.randint(1, size // 2 + 1)
        t = "".join(rng.sample(s, length) if rng.random() < 0.7 else rng.choices(letters, k=length))
        if _has_one_answer(s, t):
            return {"s": s, "t": t}


def large(rng: Random) -> list[dict[str, Any]]:
    # The more distinct letters, the shorter the input: comparing all their counts at each step must pass.
    while True:
        s = "".join(rng.choices(ascii_letters, k=2 * 10**4))
        t = "".join(rng.choices(ascii_letters, k=4000))
        if _has_one_answer(s, t):
            break
    return [
        {"s": s, "t": t},
        {"s": "".join(rng.choices("ab", k=6 * 10**4)) + "Z", "t": "a" * 10**4 + "Z"},
        {"s": "ab" * (5 * 10**4), "t": "a" * (5 * 10**4 + 1)},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"s": "ab" * (n // 2 - 1) + "aZ", "t": "a" * (n // 4) + "Z"}]
