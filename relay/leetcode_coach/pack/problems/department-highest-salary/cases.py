from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena", "Ravi", "Tove", "Zeke"]
DEPARTMENTS = ["Design", "Freight", "Legal", "Repairs", "Kitchen"]

EDGES = [
    {"Employee": [], "Department": []},
    {"Employee": [], "Department": [[1, "Design"]]},
    {"Employee": [[1, "Ines", 0, 1]], "Department": [[1, "Design"]]},
    {"Employee": [[1, "Ines", 5200, 1], [2, "Kofi", 5200, 1]], "Department": [[1, "Design"]]},
    {"Employee": [[1, "Ines", 5200, 1], [2, "Ines", 5200, 1]], "Department": [[1, "Design"]]},
    {
        "Employee": [[1, "Ines", 6100, 1], [2, "Kofi", 5200, 1], [3, "Yuki", 5200, 2]],
        "Department": [[1, "Design"], [2, "Freight"]],
    },
]


def valid(Employee: list[list[Any]], Department: list[list[Any]]) -> bool:
    keyed = all(len({row[0] for row in table}) == len(table) for table in (Employee, Department))
    named_apart = len({name for _, name in Department}) == len(Department)
    known = {id_ for id_, _ in Department}
    return keyed and named_apart and all(None not in row and row[3] in known for row in Employee)


def generate(rng: Random, size: int) -> dict[str, Any]:
    names = rng.sample(DEPARTMENTS, rng.randint(1, min(size, len(DEPARTMENTS))))
    departments = rng.sample(range(1, 10), len(names))
    amounts = rng.sample(range(500, 15_000, 100), rng.randint(1, size))
    ids = rng.sample(range(1, 2 * size + 1), size)
    return {
        "Employee": [[id_, rng.choice(NAMES), rng.choice(amounts), rng.choice(departments)] for id_ in ids],
        "Department": [[id_, name] for id_, name in zip(departments, names, strict=True)],
    }
