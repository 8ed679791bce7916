from random import Random
from typing import Any

EDGES = [
    {"Person": []},
    {"Person": [[1, "a@example.org"]]},
    {"Person": [[1, "a@example.org"], [2, "a@example.org"], [3, "a@example.org"]]},
]


def valid(Person: list[list[Any]]) -> bool:
    ids = [row[0] for row in Person]
    return len(set(ids)) == len(ids) and all(email and email == email.lower() for _, email in Person)


def generate(rng: Random, size: int) -> dict[str, Any]:
    names = "abcdefghijklmnopqrstuvwxyz"[: rng.randint(1, size)]
    ids = rng.sample(range(1, 2 * size + 1), size)
    return {"Person": [[id_, f"{rng.choice(names)}@example.org"] for id_ in ids]}
