from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena", "Ravi", "Tove", "Zeke"]

EDGES: list[dict[str, Any]] = [
    {"Employee": [], "Bonus": []},
    {"Employee": [[1, "Ines", None, 900], [2, "Ines", 1, 900]], "Bonus": []},
    *({"Employee": [[1, "Ines", None, 900]], "Bonus": [[1, bonus]]} for bonus in (0, 999, 1000, 1001)),
]


def valid(Employee: list[list[Any]], Bonus: list[list[Any]]) -> bool:
    keyed = all(len({row[0] for row in table}) == len(table) for table in (Employee, Bonus))
    staff = {row[0] for row in Employee}
    filled = all(None not in (id_, name, salary) for id_, name, _, salary in Employee)
    return keyed and filled and all(id_ in staff and bonus >= 0 for id_, bonus in Bonus)


def generate(rng: Random, size: int) -> dict[str, Any]:
    ids = rng.sample(range(1, 2 * size + 1), size)
    return {
        "Employee": [
            [id_, rng.choice(NAMES), rng.choice([None, *ids[:n]]), rng.randrange(500, 7000, 100)]
            for n, id_ in enumerate(ids)
        ],
        "Bonus": [[id_, rng.randrange(0, 2001, 250)] for id_ in rng.sample(ids, rng.randint(0, size))],
    }
