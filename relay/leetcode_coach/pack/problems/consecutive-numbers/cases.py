from random import Random
from typing import Any


def _log(*rolls: int) -> dict[str, Any]:
    return {"Logs": [[id_, num] for id_, num in enumerate(rolls, 1)]}


EDGES: list[dict[str, Any]] = [
    _log(),
    _log(1, 1),
    _log(1, 1, 1),
    _log(2, 2, 2, 2),
    _log(3, 1, 3),
    _log(1, 1, 2, 1, 1),
    _log(4, 4, 4, 1, 4, 4, 4),
]


def valid(Logs: list[list[Any]]) -> bool:
    return all(id_ == place and num > 0 for place, (id_, num) in enumerate(Logs, 1))


def generate(rng: Random, size: int) -> dict[str, Any]:
    rolls = [rng.randint(1, 6)]
    while len(rolls) < size:
        rolls.append(rolls[-1] if rng.random() < 0.35 else rng.randint(1, 6))
    return _log(*rolls)
