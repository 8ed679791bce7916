from collections import defaultdict
from datetime import date, timedelta
from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"Activity": [[1, 1, "2024-01-10", 0]]},
    {"Activity": [[1, 1, "2024-01-01", 0], [1, 2, "2023-12-31", 0]]},
    {"Activity": [[1, 1, "2024-01-10", 1], [2, 1, "2024-01-11", 1]]},
    {"Activity": [[1, 1, f"2024-01-{day}", 1] for day in (10, 11, 12)]},
]


def valid(Activity: list[list[Any]]) -> bool:
    days = defaultdict(set)
    for player, _, day, _ in Activity:
        days[player].add(date.fromisoformat(day))
    if not days or sum(map(len, days.values())) != len(Activity) or any(None in row for row in Activity):
        return False
    share = Fraction(sum(min(own) + timedelta(1) in own for own in days.values()), len(days))
    # Near a half, right queries round differently: in decimals, in floats, or first to four places.
    return abs(share * 100 % 1 - Fraction(1, 2)) > Fraction(1, 200)


def generate(rng: Random, size: int) -> dict[str, Any]:
    start = rng.choice((date(2023, 12, 29), date(2024, 2, 27), date(2024, 6, 10)))
    slots = list(product(range(1, size // 3 + 3), range(6)))
    while True:
        rows = [
            [player, rng.randint(1, 3), str(start + timedelta(day)), rng.randint(0, 4)]
            for player, day in rng.sample(slots, size)
        ]
        if valid(rows):
            return {"Activity": rows}
