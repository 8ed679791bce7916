from random import Random
from typing import Any

PAIRS = ("()", "[]", "{}")
EDGES: list[dict[str, Any]] = [
    {"s": s}
    for s in ("(", "]", "{}", "}{", "((", "))", "[)", "{]", "(}", "{(})", "[]]", "[]]]", "[[]", "{[()]}", "[]][[]")
]


def valid(s: str) -> bool:
    return 1 <= len(s) <= 10**4 and set(s) <= set("()[]{}")


def generate(rng: Random, size: int) -> dict[str, Any]:
    brackets: list[str] = []
    for _ in range(size // 2 + 1):
        at = rng.randint(0, len(brackets))
        brackets[at:at] = rng.choice(PAIRS)
    at, change = rng.randrange(len(brackets)), rng.randrange(5)
    if change == 0:
        brackets[at] = rng.choice("()[]{}")
    elif change == 1:
        brackets[at - 1], brackets[at] = brackets[at], brackets[at - 1]
    elif change == 2:
        del brackets[at]
    return {"s": "".join(brackets)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [*worst(rng, 10**4), {"s": "(" * 10**4}, {"s": "[]" * 4999 + ")("}]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    pairs = rng.choices(PAIRS, k=n // 2)
    return [{"s": "".join(pair[0] for pair in pairs) + "".join(pair[1] for pair in reversed(pairs))}]
