from collections import Counter
from fractions import Fraction
from random import Random
from typing import Any

JOINED = "2024-01-05 09:00:00"

EDGES: list[dict[str, Any]] = [
    {"Signups": [], "Confirmations": []},
    {"Signups": [[1, JOINED], [2, JOINED]], "Confirmations": []},
    {"Signups": [[1, JOINED]], "Confirmations": [[1, "2024-02-01 08:00:00", "confirmed"]]},
]


def _near_half(share: Fraction) -> bool:
    """There, right queries round differently: in decimals, in floats, or first to four places."""
    return abs(share * 100 % 1 - Fraction(1, 2)) <= Fraction(1, 200)


def valid(Signups: list[list[Any]], Confirmations: list[list[Any]]) -> bool:
    users = {row[0] for row in Signups}
    keyed = len(users) == len(Signups) and len({(row[0], row[1]) for row in Confirmations}) == len(Confirmations)
    asked = Counter(row[0] for row in Confirmations)
    confirmed = Counter(row[0] for row in Confirmations if row[2] == "confirmed")
    filled = all(None not in row for row in Signups + Confirmations) and all(
        row[2] in ("confirmed", "timeout") for row in Confirmations
    )
    return (
        keyed
        and filled
        and set(asked) <= users
        and not any(_near_half(Fraction(confirmed[user], asked[user])) for user in asked)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    users = rng.sample(range(1, 30), rng.randint(1, min(size + 1, 7)))
    signups = [[user, JOINED] for user in users]
    while True:
        requests = [
            [rng.choice(users), f"2024-02-01 08:{minute:02}:00", rng.choice(("confirmed", "timeout"))]
            for minute in range(size)
        ]
        if valid(signups, requests):
            return {"Signups": signups, "Confirmations": requests}
