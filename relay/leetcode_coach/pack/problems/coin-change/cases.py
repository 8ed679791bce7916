from random import Random
from typing import Any

EDGES = [
    {"coins": coins, "amount": amount}
    for coins, amount in (
        ([1], 0),
        ([1], 1),
        ([1], 7),
        ([5], 1),
        ([5], 5),
        ([4, 3, 1], 6),
        ([9, 6, 5], 11),
        ([2**31 - 1], 2),
        ([2**31 - 1, 1], 3),
        ([7], 10**4),
        ([10**4], 10**4),
    )
]


def valid(coins: list[int], amount: int) -> bool:
    return 1 <= len(coins) <= 12 and all(1 <= coin < 2**31 for coin in coins) and 0 <= amount <= 10**4


def generate(rng: Random, size: int) -> dict[str, Any]:
    coins = rng.sample(range(1, size + 6), rng.randint(1, min(size, 4)))
    return {"coins": coins, "amount": rng.randint(0, 2 * size + 4)}


def large(rng: Random) -> list[dict[str, Any]]:
    return [
        {"coins": rng.sample(range(20, 500), 12), "amount": 9973},
        {"coins": list(range(6, 30, 2)), "amount": 9999},
        {"coins": [1], "amount": 10**4},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"coins": list(range(1, 13)), "amount": n}]
