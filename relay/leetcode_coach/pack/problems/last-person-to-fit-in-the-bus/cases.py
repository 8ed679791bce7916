from random import Random
from typing import Any

NAMES = ["Ines", "Kofi", "Yuki", "Omar", "Lena", "Ravi", "Tove", "Zeke", "Mina", "Paul", "Sana", "Ugo"]


def _line(*weights: int) -> dict[str, Any]:
    return {"Queue": [[20 - turn, NAMES[turn], weight, turn] for turn, weight in enumerate(weights, 1)]}


EDGES: list[dict[str, Any]] = [_line(1000), _line(1, 1), _line(500, 500, 1), _line(999, 2, 1), _line(400, 400, 400)]


def valid(Queue: list[list[Any]]) -> bool:
    weights = {turn: weight for _, _, weight, turn in Queue}
    unique = all(len({row[n] for row in Queue} - {None}) == len(Queue) for n in (0, 1))
    return (
        unique
        and sorted(weights) == list(range(1, len(Queue) + 1))
        and min(weights.values(), default=0) > 0
        and weights[1] <= 1000
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    count = min(size, len(NAMES))
    ids, turns = (rng.sample(range(1, count + 1), count) for _ in range(2))
    return {
        "Queue": [
            [id_, name, rng.randrange(50, 501, 50), turn]
            for id_, name, turn in zip(ids, rng.sample(NAMES, count), turns, strict=True)
        ]
    }
