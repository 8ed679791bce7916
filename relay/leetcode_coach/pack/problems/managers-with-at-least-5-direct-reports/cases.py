from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar"]
DEPARTMENTS = ["Design", "Freight", "Legal"]


def _staff(*managers: int | None) -> dict[str, Any]:
    return {"Employee": [[id_, "Ines", "Design", manager] for id_, manager in enumerate(managers, 1)]}


EDGES: list[dict[str, Any]] = [
    _staff(),
    _staff(*[None] * 6),
    _staff(*[99] * 5),
    *(_staff(None, *[1] * reports) for reports in (4, 5, 6)),
    _staff(None, None, *[1, 2] * 3),
    _staff(None, None, *[1, 2] * 5),
]


def valid(Employee: list[list[Any]]) -> bool:
    keyed = len({row[0] for row in Employee}) == len(Employee)
    return keyed and all(None not in row[:3] and row[3] != row[0] for row in Employee)


def generate(rng: Random, size: int) -> dict[str, Any]:
    ids = rng.sample(range(1, 2 * size + 5), size + 4)
    heads = 1 + size // 8
    rows = [
        [id_, rng.choice(NAMES), rng.choice(DEPARTMENTS), rng.choice([None, 99, *ids[: min(n, heads)] * 4])]
        for n, id_ in enumerate(ids)
    ]
    return {"Employee": rng.sample(rows, len(rows))}
