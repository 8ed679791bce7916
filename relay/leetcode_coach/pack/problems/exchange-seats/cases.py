from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena", "Ravi", "Tove", "Zeke"]


def _seated(names: list[str]) -> dict[str, Any]:
    return {"Seat": [[id_, name] for id_, name in enumerate(names, 1)]}


EDGES: list[dict[str, Any]] = [*(_seated(NAMES[:count]) for count in (0, 1, 2, 7)), _seated(["Ines"] * 3)]


def valid(Seat: list[list[Any]]) -> bool:
    return all(id_ == place and student for place, (id_, student) in enumerate(Seat, 1))


def generate(rng: Random, size: int) -> dict[str, Any]:
    return _seated(rng.choices(NAMES, k=size))
