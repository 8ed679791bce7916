from random import Random
from string import ascii_uppercase
from typing import Any

EDGES = [
    {"s": s, "k": k}
    for s, k in (
        ("Z", 0),
        ("Z", 1),
        ("XY", 0),
        ("XY", 2),
        ("XYYY", 1),
        ("YYYX", 1),
        ("XYYZ", 2),
        ("XXYXX", 0),
        ("XXYXX", 1),
        ("XYZXYZXWW", 1),
        ("XXXYZWVX", 2),
        (ascii_uppercase, 3),
    )
]


def valid(s: str, k: int) -> bool:
    return 1 <= len(s) <= 10**5 and 0 <= k <= len(s) and set(s) <= set(ascii_uppercase)


def generate(rng: Random, size: int) -> dict[str, Any]:
    letters = rng.sample(ascii_uppercase, rng.choice([2, 2, 3, 4, 8]))
    most = rng.choice([min(2, size), size // 3, size // 3, size])
    return {"s": "".join(rng.choices(letters, k=size)), "k": rng.randint(0, most)}


def large(rng: Random) -> list[dict[str, Any]]:
    # Short of the bound, so that a separate pass for each of the 26 letters has time to spare.
    return [
        {"s": "".join(rng.choices(ascii_uppercase, k=2 * 10**4)), "k": 8000},
        {"s": "".join(rng.choices("XYZ", weights=[8, 1, 1], k=3 * 10**4)), "k": 2500},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"s": "".join(rng.choices("XYZ", k=n)), "k": n // 4}]
