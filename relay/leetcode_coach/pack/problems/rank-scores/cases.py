from random import Random
from typing import Any

EDGES = [
    {"Scores": []},
    {"Scores": [[1, 0.0]]},
    {"Scores": [[1, 7.25], [2, 7.25]]},
    {"Scores": [[1, 9.98], [2, 9.99]]},
    {"Scores": [[1, 6.05], [2, 8.75], [3, 8.75]]},
    {"Scores": [[1, 6.05], [2, 8.75], [3, 6.05]]},
]


def valid(Scores: list[list[Any]]) -> bool:
    ids = {id_ for id_, _ in Scores}
    return len(ids) == len(Scores) and all(0 <= score < 10 and round(score, 2) == score for _, score in Scores)


def generate(rng: Random, size: int) -> dict[str, Any]:
    hundredths = rng.sample(range(1000), rng.randint(1, size))
    ids = rng.sample(range(1, 2 * size + 1), size)
    return {"Scores": [[id_, rng.choice(hundredths) / 100] for id_ in ids]}
