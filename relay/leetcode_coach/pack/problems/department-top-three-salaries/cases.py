from itertools import product
from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena", "Ravi", "Tove", "Zeke"]
DEPARTMENTS = ["Design", "Freight", "Legal", "Repairs"]


def _design(*salaries: int) -> dict[str, Any]:
    return {"Employee": [[n + 1, NAMES[n], pay, 1] for n, pay in enumerate(salaries)], "Department": [[1, "Design"]]}


EDGES: list[dict[str, Any]] = [
    {"Employee": [], "Department": []},
    _design(),
    _design(0),
    _design(500, 500, 500, 500),
    _design(100, 200, 200, 300, 400),
    _design(400, 400, 400, 300, 200, 100),
]


def valid(Employee: list[list[Any]], Department: list[list[Any]]) -> bool:
    keyed = all(len({row[0] for row in table}) == len(table) for table in (Employee, Department))
    apart = all(len({tuple(row[1:]) for row in table}) == len(table) for table in (Employee, Department))
    known = {id_ for id_, _ in Department}
    return keyed and apart and all(None not in row and row[2] >= 0 and row[3] in known for row in Employee)


def generate(rng: Random, size: int) -> dict[str, Any]:
    names = rng.sample(DEPARTMENTS, rng.randint(1, min(size, len(DEPARTMENTS))))
    departments = rng.sample(range(1, 10), len(names))
    people = rng.sample(list(product(NAMES, rng.sample(range(500, 15_000, 100), 6), departments)), size)
    return {
        "Employee": [[id_, *person] for id_, person in enumerate(people, 1)],
        "Department": [[id_, name] for id_, name in zip(departments, names, strict=True)],
    }
