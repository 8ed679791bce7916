import re
from random import Random
from string import ascii_lowercase
from typing import Any

METHODS = ("insert", "search", "startsWith")


def script(steps: list[tuple[str, str]]) -> dict[str, Any]:
    return {"calls": ["Trie", *(name for name, _ in steps)], "arguments": [[], *([text] for _, text in steps)]}


def spell(rng: Random, letters: str, length: int) -> str:
    return "".join(rng.choices(letters, k=length))


EDGES = [
    script([*(("insert", word) for word in stored), *((name, text) for text in asked for name in METHODS[1:])])
    for stored, asked in (
        ([], ["a"]),
        (["a", "a"], ["a", "aa", "z"]),
        (["ab", "abc"], ["a", "ab", "abc", "abcd", "b", "bc"]),
        (["abc", "ab"], ["a", "ab", "abc", "ac"]),
        (["az", "za"], ["az", "za", "aa", "zz"]),
        (["end", "word"], ["e", "end", "endend", "isend"]),
    )
]


def valid(calls: list[str], arguments: list[list[str]]) -> bool:
    steps = list(zip(calls, arguments, strict=True))
    return (
        steps[0] == ("Trie", [])
        and len(steps) <= 3 * 10**4 + 1
        and all(name in METHODS and re.fullmatch("[a-z]{1,2000}", text) for name, (text,) in steps[1:])
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.choice(["ab", "amz", ascii_lowercase])
    words = [spell(rng, letters, rng.randint(1, 6)) for _ in range(1 + size // 6)]
    return script([(rng.choice(METHODS), rng.choice(words)[: rng.randint(1, 7)]) for _ in range(size + 1)])


def large(rng: Random) -> list[dict[str, Any]]:
    long = spell(rng, ascii_lowercase, 2000)
    asked = [(name, text) for text in (long, long[:-1], long[1:]) for name in METHODS[1:]]
    busy = [(rng.choice(METHODS), spell(rng, "abcdwxyz", rng.randint(3, 6))) for _ in range(15000)]
    return [script([("insert", long), *asked]), script(busy)]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    stored = [("insert", spell(rng, ascii_lowercase[:-1], 5)) for _ in range(n // 2)]
    return [script(stored + [("startsWith", word[:3] + "z") for _, word in stored])]
