from random import Random
from typing import Any

EDGES: list[dict[str, Any]] = [
    {"Customer": [], "Product": []},
    {"Customer": [], "Product": [[5]]},
    {"Customer": [[1, 5], [1, 5]], "Product": [[5]]},
    {"Customer": [[1, 5], [1, 5]], "Product": [[5], [6]]},
]


def valid(Customer: list[list[Any]], Product: list[list[Any]]) -> bool:
    keys = {key for (key,) in Product}
    return (
        len(keys) == len(Product)
        and all(key > 0 for key in keys)
        and all(id_ > 0 and key in keys for id_, key in Customer)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    keys = rng.sample(range(1, 20), rng.randint(1, min(size, 5)))
    return {
        "Customer": [[rng.randint(1, size // 6 + 2), rng.choice(keys)] for _ in range(size)],
        "Product": [[key] for key in keys],
    }
