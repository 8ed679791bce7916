from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena", "Ravi", "Tove", "Zeke"]

EDGES = [
    {"Customers": [], "Orders": []},
    {"Customers": [[1, "Ines"]], "Orders": []},
    {"Customers": [[1, "Ines"]], "Orders": [[2, 1], [3, 1]]},
    {"Customers": [[1, "Ines"], [2, "Ines"]], "Orders": []},
    {"Customers": [[1, "Ines"], [2, "Ines"]], "Orders": [[1, 2]]},
]


def valid(Customers: list[list[Any]], Orders: list[list[Any]]) -> bool:
    keyed = all(len({row[0] for row in table}) == len(table) for table in (Customers, Orders))
    known = {id_ for id_, _ in Customers}
    return keyed and all(name for _, name in Customers) and all(buyer in known for _, buyer in Orders)


def generate(rng: Random, size: int) -> dict[str, Any]:
    ids = range(1, 2 * size + 1)
    customers = rng.sample(ids, size)
    orders = rng.sample(ids, rng.randint(0, 2 * size))
    return {
        "Customers": [[id_, rng.choice(NAMES)] for id_ in customers],
        "Orders": [[id_, rng.choice(customers)] for id_ in orders],
    }
