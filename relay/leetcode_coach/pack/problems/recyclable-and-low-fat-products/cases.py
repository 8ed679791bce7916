from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"Products": []},
    {"Products": [[0, "Y", "Y"]]},
    {"Products": [[1, "N", "N"], [2, "Y", "N"], [3, "N", "Y"]]},
]


def valid(Products: list[list[Any]]) -> bool:
    return len({row[0] for row in Products}) == len(Products) and all(
        id_ >= 0 and {fat, recyclable} <= {"Y", "N"} for id_, fat, recyclable in Products
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    return {"Products": [[id_, rng.choice("YN"), rng.choice("YN")] for id_ in rng.sample(range(2 * size), size)]}
