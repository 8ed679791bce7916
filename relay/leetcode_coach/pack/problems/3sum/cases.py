from random import Random
from typing import Any

LIMIT = 10**5

EDGES = [
    {"nums": nums}
    for nums in (
        [0, 0, 4],
        [2, 3, 4],
        [-2, -3, -4],
        [-3, 6, -3],
        [3, -6, 3],
        [LIMIT, 0, -LIMIT],
        [0, 0, 0, 0],
        [0, 5, 0, -5, 0],
        [-5, 1, 2, 3, 4],
        [-5, 1, 1, 4, 4],
        [-5, -5, 2, 2, 3, 3, 10],
    )
]


def valid(nums: list[int]) -> bool:
    return 3 <= len(nums) <= 3000 and all(abs(value) <= LIMIT for value in nums)


def generate(rng: Random, size: int) -> dict[str, Any]:
    reach = rng.choice([2, size + 1, 3 * size])
    return {"nums": [rng.randint(-reach, reach) for _ in range(size + 2)]}


def large(rng: Random) -> list[dict[str, Any]]:
    # Half the bound or less: enough to stop a cubic solution, with room for any quadratic one.
    return [
        {"nums": [rng.randint(-LIMIT, LIMIT) for _ in range(1500)]},
        {"nums": [rng.randint(-20, 20) for _ in range(900)]},
    ]


def worst(rng: Random, n: int) -> list[dict[str, Any]]:
    return [{"nums": rng.sample(range(-LIMIT, LIMIT), n)}]
