import re
from random import Random
from string import ascii_lowercase
from typing import Any


def script(steps: list[tuple[str, str]]) -> dict[str, Any]:
    return {
        "calls": ["WordDictionary", *(name for name, _ in steps)],
        "arguments": [[], *([text] for _, text in steps)],
    }


def spell(rng: Random, letters: str, length: int) -> str:
    return "".join(rng.choices(letters, k=length))


def dotted(rng: Random, word: str) -> str:
    places = rng.choices(range(len(word)), k=rng.randint(0, 2))
    return "".join("." if at in places else letter for at, letter in enumerate(word))


EDGES = [
    script([*(("addWord", word) for word in stored), *(("search", pattern) for pattern in asked)])
    for stored, asked in (
        ([], [".", "a"]),
        (["a", "a"], [".", "..", "a.", ".a", "a", "z"]),
        (["ab", "cz"], [".b", ".z", "a.", "c.", ".", "..", ".c", "ab."]),
        (["abc"], ["a.", "..", "..c", "a..", ".b.", "ab", "abc."]),
        (["ab", "abc"], ["a.", "ab", "ab.", "ab.."]),
        (["abc", "ab"], ["a.", "ab", "ab."]),
        (["z" * 25], ["z" * 24, "." + "z" * 23 + ".", "z" * 23 + "."]),
    )
]


def valid(calls: list[str], arguments: list[list[str]]) -> bool:
    steps = list(zip(calls, arguments, strict=True))
    forms = {"addWord": "[a-z]{1,25}", "search": "[a-z.]{1,25}"}
    return (
        steps[0] == ("WordDictionary", [])
        and len(steps) <= 10**4 + 1
        and all(re.fullmatch(forms[name], text) and text.count(".") <= 2 for name, (text,) in steps[1:])
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.choice(["ab", "amz", ascii_lowercase])
    words = [spell(rng, letters, rng.randint(1, 5)) for _ in range(1 + size // 4)]
    picks = [rng.choice(words)[: rng.randint(1, 7)] for _ in range(size + 1)]
    return script([("addWord", word) if rng.random() < 0.4 else ("search", dotted(rng, word)) for word in picks])


def large(rng: Random) -> list[dict[str, Any]]:
    words = [spell(rng, ascii_lowercase, rng.randint(3, 25)) for _ in range(5000)]
    asked = [("search", dotted(rng, word[:-1] + rng.choice([word[-1], "q"]))) for word in rng.sample(words, 5000)]
    return [script([("addWord", word) for word in words] + asked)]
