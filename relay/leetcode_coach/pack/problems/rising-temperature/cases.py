from datetime import date, timedelta
from random import Random
from typing import Any

STARTS = [date(2023, 4, 27), date(2023, 12, 29), date(2024, 2, 26)]

EDGES: list[dict[str, Any]] = [
    {"Weather": []},
    {"Weather": [[1, "2023-04-30", 5]]},
    {"Weather": [[1, "2024-01-01", 0], [2, "2023-12-31", -3]]},
    {"Weather": [[1, "2024-02-28", 1], [2, "2024-03-01", 2]]},
    {"Weather": [[1, "2023-04-10", 1], [2, "2023-05-11", 2]]},
]


def valid(Weather: list[list[Any]]) -> bool:
    unique = len({row[0] for row in Weather}) == len({date.fromisoformat(row[1]) for row in Weather}) == len(Weather)
    return unique and all(None not in row for row in Weather)


def generate(rng: Random, size: int) -> dict[str, Any]:
    start, days = rng.choice(STARTS), rng.sample(range(size + size // 3 + 1), size)
    return {"Weather": [[id_, str(start + timedelta(day)), rng.randint(-3, 5)] for id_, day in enumerate(days, 1)]}
