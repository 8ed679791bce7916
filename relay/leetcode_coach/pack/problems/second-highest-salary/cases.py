from random import Random
from typing import Any

EDGES = [
    {"Employee": []},
    {"Employee": [[1, 4700]]},
    {"Employee": [[1, 0], [2, 4700]]},
    {"Employee": [[1, 4700], [2, 4700], [3, 3900]]},
    {"Employee": [[1, 3900], [2, 4700], [3, 3900]]},
]


def valid(Employee: list[list[Any]]) -> bool:
    ids = {id_ for id_, _ in Employee}
    return len(ids) == len(Employee) and all(isinstance(salary, int) for _, salary in Employee)


def generate(rng: Random, size: int) -> dict[str, Any]:
    amounts = rng.sample(range(500, 15_000, 100), rng.randint(1, size))
    ids = rng.sample(range(1, 2 * size + 1), size)
    return {"Employee": [[id_, rng.choice(amounts)] for id_ in ids]}
