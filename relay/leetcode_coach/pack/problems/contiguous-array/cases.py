from random import Random
from typing import Any

EDGES = [
    {"nums": list(map(int, digits))}
    for digits in (
        "0",
        "1",
        "10",
        "00",
        "110",
        "100",
        "1010",
        "1100",
        "10001",
        "0011100",
        "11100011",
        "0001000",
    )
]


def valid(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 10**5 and set(nums) <= {0, 1}


def generate(rng: Random, size: int) -> dict[str, Any]:
    share_of_ones = rng.choice([0.25, 0.4, 0.5, 0.6, 0.75])
    return {"nums": [int(rng.random() < share_of_ones) for _ in range(size)]}


def large(rng: Random) -> list[dict[str, Any]]:
    n = 10**5
    return [
        generate(rng, n),
        {"nums": [int(rng.random() < 0.1) for _ in range(n)]},
        {"nums": [1] * (3 * n // 5) + [0] * (2 * n // 5)},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": [1] * (3 * n // 4) + [0] * (n // 4)}, {"nums": [int(i % 3 == 0) for i in range(n)]}]
