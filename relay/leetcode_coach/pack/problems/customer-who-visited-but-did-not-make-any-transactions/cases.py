from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"Visits": [], "Transactions": []},
    {"Visits": [[1, 7], [2, 7]], "Transactions": []},
    {"Visits": [[1, 7]], "Transactions": [[1, 1, 5], [2, 1, 5]]},
    {"Visits": [[1, 7], [2, 7]], "Transactions": [[2, 1, 5], [3, 1, 5]]},
]


def valid(Visits: list[list[Any]], Transactions: list[list[Any]]) -> bool:
    keyed = all(len({row[0] for row in table}) == len(table) for table in (Visits, Transactions))
    visits = {row[0] for row in Visits}
    return (
        keyed
        and all(None not in row for row in Visits + Transactions)
        and all(row[1] in visits for row in Transactions)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    visits = rng.sample(range(1, 2 * size + 1), size)
    payments = rng.sample(range(1, 2 * size + 1), rng.randint(0, size))
    return {
        "Visits": [[visit, rng.randint(1, size // 3 + 2)] for visit in visits],
        "Transactions": [[id_, rng.choice(visits), rng.randint(1, 90)] for id_ in payments],
    }
