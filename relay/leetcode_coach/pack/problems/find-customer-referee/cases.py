from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena", "Ravi", "Tove", "Zeke"]

EDGES: list[dict[str, Any]] = [
    {"Customer": []},
    {"Customer": [[2, "Kofi", None]]},
    {"Customer": [[1, "Ines", None], [2, "Ines", 1], [3, "Ines", 2]]},
]


def valid(Customer: list[list[Any]]) -> bool:
    ids = {row[0] for row in Customer}
    return len(ids) == len(Customer) and all(
        id_ > 0 and name and (referee is None or referee in ids - {id_}) for id_, name, referee in Customer
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    ids = rng.sample(range(1, size + 2), size)

    def referee(id_: int) -> int | None:
        return rng.choice([None, *(other for other in (2, rng.choice(ids)) if other in ids and other != id_)])

    return {"Customer": [[id_, rng.choice(NAMES), referee(id_)] for id_ in ids]}
