from datetime import date
from random import Random
from typing import Any

MONTHS = ["2023-01", "2023-12", "2024-01", "2024-02", "2024-12"]
STATES = ("approved", "declined")

EDGES: list[dict[str, Any]] = [
    {"Transactions": []},
    {"Transactions": [[1, None, "declined", 5, "2024-02-29"]]},
    {"Transactions": [[1, "NO", "approved", 5, "2024-12-01"], [2, "NO", "approved", 5, "2024-12-31"]]},
    {"Transactions": [[1, "NO", "approved", 5, "2023-01-01"], [2, "NO", "approved", 7, "2024-01-01"]]},
]


def valid(Transactions: list[list[Any]]) -> bool:
    keyed = len({row[0] for row in Transactions}) == len(Transactions)
    return keyed and all(
        state in STATES and amount > 0 and date.fromisoformat(day) for _, _, state, amount, day in Transactions
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    months, countries = rng.sample(MONTHS, rng.randint(1, 3)), rng.sample(["NO", "KE", "PE", None], rng.randint(1, 3))
    return {
        "Transactions": [
            [
                id_,
                rng.choice(countries),
                rng.choice(STATES),
                rng.randrange(5, 60, 5),
                f"{rng.choice(months)}-{rng.randint(1, 28):02}",
            ]
            for id_ in rng.sample(range(1, 2 * size + 1), size)
        ]
    }
