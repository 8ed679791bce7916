from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"Views": []},
    {"Views": [[1, 4, 4, "2024-03-02"], [1, 4, 4, "2024-03-02"]]},
    {"Views": [[1, 4, 5, "2024-03-02"], [2, 5, 4, "2024-03-02"]]},
    {"Views": [[1, 10, 10, "2024-03-02"], [2, 9, 9, "2024-03-03"]]},
]


def valid(Views: list[list[Any]]) -> bool:
    one_author_each = len({(row[0], row[1]) for row in Views}) == len({row[0] for row in Views})
    return one_author_each and all(None not in row for row in Views)


def generate(rng: Random, size: int) -> dict[str, Any]:
    people = rng.sample(range(1, 30), rng.randint(1, min(size + 1, 6)))
    articles = [(article, rng.choice(people)) for article in range(1, size + 1)]
    return {
        "Views": [[*rng.choice(articles), rng.choice(people), f"2024-03-0{rng.randint(1, 4)}"] for _ in range(size)]
    }
