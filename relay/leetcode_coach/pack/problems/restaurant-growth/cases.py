from datetime import date, timedelta
from itertools import pairwise
from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar"]
STARTS = [date(2023, 12, 20), date(2024, 2, 21), date(2024, 5, 1)]

EDGES: list[dict[str, Any]] = [
    {"Customer": [[1, "Ines", f"2024-05-0{day}", 10] for day in range(1, days + 1)]} for days in (0, 6, 7, 8)
]


def valid(Customer: list[list[Any]]) -> bool:
    days = [date.fromisoformat(row[2]) for row in Customer]
    keyed = len({(row[0], row[2]) for row in Customer}) == len(Customer)
    # Widely accepted queries lean on the bills being stored day by day.
    unbroken = all((later - day).days in (0, 1) for day, later in pairwise(days))
    return keyed and unbroken and all(None not in row and row[3] > 0 for row in Customer)


def generate(rng: Random, size: int) -> dict[str, Any]:
    start = rng.choice(STARTS)
    return {
        "Customer": [
            [id_, NAMES[id_ - 1], str(start + timedelta(day)), rng.randrange(5, 100, 5)]
            for day in range(5 + (size + 1) // 2)
            for id_ in rng.sample(range(1, 5), rng.choice((1, 1, 2, 3)))
        ]
    }
